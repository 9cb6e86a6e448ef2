// What systems do differently with a process.
#pragma once

#include <stdint.h>

// Makes files, pipes and the terminal take plain bytes, with text in UTF-8.
void process_prepare_streams(void);
// From here on new files are private, and a closed socket or a full quota is only a failed write.
void process_prepare_to_store(void);
// The processor time that the calling thread has used.
int64_t process_thread_time_us(void);
