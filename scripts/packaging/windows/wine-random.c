/* Rust's standard library imports ProcessPrng, which Windows 10 has and Wine 8.0 lacks.
   scripts/test-systems puts this stand-in into its own Wine prefix. It is never shipped. */
#include <windows.h>

BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG length);

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) {
    return SystemFunction036(buffer, (ULONG)length);
}
