/* Part of the package's portable library, so that Python can ask whether to load the other one. */
__attribute__((visibility("default"))) int thm_can_run_avx2(void);

int thm_can_run_avx2(void)
{
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
#else
    return 0;
#endif
}
