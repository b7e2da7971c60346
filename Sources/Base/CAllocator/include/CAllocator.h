// glibc grows each thread's heap a page at a time, with a system call that holds up the other threads.
void docgen_grow_heaps_in_large_steps(void);
