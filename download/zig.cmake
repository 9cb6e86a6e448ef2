# Cross-compiles with zig, for a ZIG_TARGET such as aarch64-linux-musl.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ZIG_TARGET)
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR ${ZIG_TARGET})
if(ZIG_TARGET MATCHES windows)
  set(CMAKE_SYSTEM_NAME Windows)
  set(CMAKE_RC_COMPILER true)
elseif(ZIG_TARGET MATCHES macos)
  set(CMAKE_SYSTEM_NAME Darwin)
  set(CMAKE_INSTALL_NAME_TOOL true)
  set(strip -s)
else()
  set(CMAKE_SYSTEM_NAME Linux)
  set(strip -s)
endif()

set(CMAKE_C_COMPILER zig cc -target ${ZIG_TARGET})
# zig builds the C library anew for each set of these, so CMake's probes get the same as the rest.
set(CMAKE_C_FLAGS_INIT "-O2 -g0 ${strip} -ffunction-sections -fdata-sections -fstack-protector-strong")
set(CMAKE_C_ARCHIVE_CREATE "zig ar qcs <TARGET> <OBJECTS>")
set(CMAKE_C_ARCHIVE_FINISH "")

# Nothing of the building machine's may be found.
set(CMAKE_FIND_ROOT_PATH /nonexistent)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
