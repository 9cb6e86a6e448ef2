// When freed memory goes back to the system. Only glibc needs telling.
#pragma once

// Otherwise each change in a large room would borrow the pages for its views anew.
void heap_keep_spare(void);
// Otherwise the memory of the busiest hour would be kept for good.
void heap_give_back(void);
