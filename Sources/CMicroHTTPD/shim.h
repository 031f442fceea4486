#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

// Swift cannot call a variadic C function.

static inline int nonzero_connection_socket(struct MHD_Connection *connection) {
  return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

#ifdef __GLIBC__
#include <malloc.h>
#endif

// glibc gives each thread a heap of its own, and each would keep as much as its largest request needed.
// It would also hand the top of the heap back after every request, and ask for it again for the next.
static inline void nonzero_keep_one_heap(void) {
#ifdef __GLIBC__
  mallopt(M_ARENA_MAX, 1);
  mallopt(M_TRIM_THRESHOLD, 2 << 20);
#endif
}

// Swift imports RLIMIT_NOFILE as another type than `setrlimit` takes on Linux.
static inline void nonzero_allow_open_files(rlim_t wanted) {
  struct rlimit limit;
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= wanted) return;
  limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}
