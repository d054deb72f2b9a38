/* The lock, the error messages and the table of handles. */
#include "internal.h"

#include <pthread.h>
#include <stdarg.h>

#define MESSAGE_BYTES 4096
#define SLOT_BITS 24

/* The device backend looks for this symbol, and then never calls a run hardware. */
const char *ascendConformanceSimulatorLib(void) { return "simulator-lib for " CHIP; }

const char *const simKindNames[KINDS] = {"aclTensor",     "aclScalar",     "aclIntArray",   "aclFloatArray",
                                         "aclBoolArray",  "aclTensorList", "aclScalarList", "aclOpExecutor",
                                         "aclrtStream",   "aclrtContext"};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_once_t once = PTHREAD_ONCE_INIT;
static int lostStatus;
static char lostMessage[MESSAGE_BYTES];
static __thread char unread[MESSAGE_BYTES], lastRead[MESSAGE_BYTES];

static void remember(const char *message)
{
    size_t used = strlen(unread);
    if (used + strlen(message) + 2 > sizeof unread) used = 0;
    snprintf(unread + used, sizeof unread - used, "%s%s", used ? "\n" : "", message);
}

#define FORMAT_INTO(message)                               \
    va_list arguments;                                     \
    va_start(arguments, format);                           \
    vsnprintf(message, sizeof message, format, arguments); \
    va_end(arguments)

int simFail(int status, const char *format, ...)
{
    char message[MESSAGE_BYTES];
    FORMAT_INTO(message);
    remember(message);
    return status;
}

int simReport(int status, const char *format, ...)
{
    char message[MESSAGE_BYTES];
    FORMAT_INTO(message);
    fprintf(stderr, "simulator-lib: %s\n", message);
    remember(message);
    return status;
}

int simLose(int status, const char *format, ...)
{
    FORMAT_INTO(lostMessage);
    return lostStatus = simReport(status, "%s", lostMessage);
}

const char *aclGetRecentErrMsg(void)
{
    if (!unread[0]) return NULL;
    strcpy(lastRead, unread);
    unread[0] = 0;
    return lastRead;
}

void *simChecked(void *allocated)
{
    if (!allocated) {
        fputs("simulator-lib: the host is out of memory\n", stderr);
        abort();
    }
    return allocated;
}

/* A forked child shares its parent's device memory and server, and must touch neither. */
static void afterFork(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    simDisownServer();
    lostStatus = ACL_ERROR_RT_FEATURE_NOT_SUPPORT;
    strcpy(lostMessage, "this process was forked from one that had called ACL, which CANN does not support");
}

static void start(void)
{
    pthread_atfork(NULL, NULL, afterFork);
    simStartServer();
    unread[0] = 0;
}

int simEnter(void)
{
    pthread_once(&once, start);
    pthread_mutex_lock(&lock);
    return lostStatus ? simFail(lostStatus, "%s", lostMessage) : simCheckServer();
}

void simLeave(int *status)
{
    (void)status;
    pthread_mutex_unlock(&lock);
}

typedef struct {
    Handle handle;
    Kind kind;
    bool reported;
    void *object;
} Slot;

static Slot *slots;
static size_t slotCount, firstFree;

static size_t slotOf(const void *handle) { return (uintptr_t)handle >> 4 & ((1 << SLOT_BITS) - 1); }

/* `object` points to the caller's pointer, which is set to `size` bytes of zeros. */
Handle simCreate(Kind kind, size_t size, void *object)
{
    static uintptr_t serial = (uintptr_t)1 << 30;
    while (firstFree < slotCount && slots[firstFree].handle) firstFree++;
    if (firstFree == slotCount) {
        slotCount++;
        slots = simChecked(slotCount >> SLOT_BITS ? NULL : realloc(slots, slotCount * sizeof(Slot)));
    }
    void *created = simChecked(calloc(1, size));
    memcpy(object, &created, sizeof created);
    slots[firstFree] = (Slot){(Handle)((++serial << SLOT_BITS | firstFree) << 4), kind, false, created};
    return slots[firstFree].handle;
}

void *simFind(Kind kind, const void *handle)
{
    size_t slot = slotOf(handle);
    bool live = handle && slot < slotCount && slots[slot].handle == handle && slots[slot].kind == kind;
    return live ? slots[slot].object : NULL;
}

Handle simNext(Kind kind, size_t *cursor)
{
    while (*cursor < slotCount) {
        Slot *slot = &slots[(*cursor)++];
        if (slot->handle && slot->kind == kind) return slot->handle;
    }
    return NULL;
}

void simDelete(const void *handle)
{
    size_t slot = slotOf(handle);
    free(slots[slot].object);
    slots[slot].handle = NULL;
    if (slot < firstFree) firstFree = slot;
}

/* Descriptors stay valid: they live on the host, and a smart pointer may yet destroy them. */
int simReportLeaks(const char *function)
{
    int status = 0;
    for (Kind kind = TENSOR; kind <= EXECUTOR; kind++) {
        size_t leaked = 0;
        for (Slot *slot = slots; slot < slots + slotCount; slot++) {
            if (slot->handle && slot->kind == kind && !slot->reported) {
                slot->reported = true;
                leaked++;
            }
        }
        if (leaked) {
            status = simReport(ACL_ERROR_INVALID_PARAM, "%s: leak: %zu %s not destroyed", function, leaked,
                               simKindNames[kind]);
        }
    }
    return status;
}

/* For a program that never calls aclFinalize. */
__attribute__((destructor)) static void reportLeaksAtExit(void)
{
    if (lostStatus || pthread_mutex_trylock(&lock)) return;
    simReportLeaks("at exit");
    simReleaseMemory("at exit", -1, false);
    pthread_mutex_unlock(&lock);
}
