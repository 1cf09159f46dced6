/* Preloaded into a redis-server: its clock is ahead by as many seconds as the file has bytes.
   libfaketime would do this, but it hangs with Redis's allocator. */
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

int gettimeofday(struct timeval *now, void *zone) {
    struct stat file;
    syscall(SYS_gettimeofday, now, zone);
    if (stat(getenv("SECONDS_AHEAD_FILE"), &file) == 0) now->tv_sec += file.st_size;
    return 0;
}
