/* How a thimble call went. */
#ifndef THIMBLE_STATUS_H
#define THIMBLE_STATUS_H

/* One of the values below. Later releases may add errors, so compare with THIMBLE_OK. */
typedef int thimble_status;

enum {
    THIMBLE_OK = 0,
    /* The signature is not valid: wrong, malformed or of the wrong length. */
    THIMBLE_ERROR_SIGNATURE = 1,
    /* A buffer that is missing, too small or overlaps another; a context over 255 bytes; or an
     * unknown encoding. */
    THIMBLE_ERROR_ARGUMENT = 2,
    /* A key is damaged, or a stream or pool was not started with this key. */
    THIMBLE_ERROR_KEY = 3,
    /* The stream was never started, has ended, or belongs to another level. */
    THIMBLE_ERROR_STREAM = 4,
    /* The pool ran out of attempts before one was accepted. */
    THIMBLE_ERROR_POOL_EMPTY = 5,
    /* The caller's function could not read a Wavelet key. */
    THIMBLE_ERROR_READ = 6
};

/* Declares a call whose status the compiler will not let pass unread. */
#if defined(__GNUC__)
#define THIMBLE_API __attribute__((warn_unused_result, visibility("default")))
#else
#define THIMBLE_API
#endif

#endif
