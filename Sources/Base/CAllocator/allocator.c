#include "CAllocator.h"

#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

void docgen_grow_heaps_in_large_steps(void) {
#ifdef __GLIBC__
    mallopt(M_TOP_PAD, 16 << 20);
#endif
}
