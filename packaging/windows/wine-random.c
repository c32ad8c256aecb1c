/* bcryptprimitives.dll for a Wine that lacks it, as 8.0 does. No Rust program starts without it. Only tests use this. */
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count)
{
    return RtlGenRandom(bytes, (ULONG)count);
}
