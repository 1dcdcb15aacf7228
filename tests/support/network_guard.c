/* Preloaded into every process of a test. It records and refuses any address but 127.0.0.1 and ::1, and any look-up of a
 * host name, before the call reaches the kernel. It sits below Python because Ray, Gloo and Arrow open sockets in C++. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static void record(const char *call, const char *target) {
    int log = open(GUARD_LOG, O_WRONLY | O_APPEND | O_CREAT, 0600);
    dprintf(log, "%s %s by %s\n", call, target, program_invocation_name);
    close(log);
}

static int is_ours(const char *host) {
    return !strcmp(host, "127.0.0.1") || !strcmp(host, "::1") || !strcmp(host, "::ffff:127.0.0.1") || !strcmp(host, "localhost");
}

static int refused(const char *call, const struct sockaddr *address) {
    char host[INET6_ADDRSTRLEN];
    if (address && address->sa_family == AF_INET)
        inet_ntop(AF_INET, &((struct sockaddr_in *)address)->sin_addr, host, sizeof host);
    else if (address && address->sa_family == AF_INET6)
        inet_ntop(AF_INET6, &((struct sockaddr_in6 *)address)->sin6_addr, host, sizeof host);
    else
        return 0;
    if (is_ours(host)) return 0;
    record(call, host);
    errno = EACCES;
    return 1;
}

int connect(int fd, __CONST_SOCKADDR_ARG to, socklen_t size) {
    return refused("connect", to.__sockaddr__) ? -1 : REAL(connect)(fd, to, size);
}

int bind(int fd, __CONST_SOCKADDR_ARG to, socklen_t size) {
    return refused("bind", to.__sockaddr__) ? -1 : REAL(bind)(fd, to, size);
}

ssize_t sendto(int fd, const void *data, size_t length, int flags, __CONST_SOCKADDR_ARG to, socklen_t size) {
    return refused("sendto", to.__sockaddr__) ? -1 : REAL(sendto)(fd, data, length, flags, to, size);
}

ssize_t sendmsg(int fd, const struct msghdr *message, int flags) {
    return refused("sendmsg", message->msg_name) ? -1 : REAL(sendmsg)(fd, message, flags);
}

/* The C library's resolver does not go through the functions above. */
int getaddrinfo(const char *host, const char *service, const struct addrinfo *hints, struct addrinfo **found) {
    struct in6_addr number;
    if (host && !is_ours(host) && !inet_pton(AF_INET, host, &number) && !inet_pton(AF_INET6, host, &number)) {
        record("look-up", host);
        return EAI_NONAME;
    }
    return REAL(getaddrinfo)(host, service, hints, found);
}
