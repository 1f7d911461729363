/* Holds a file open as a virus scanner does: scanner FILE MILLISECONDS. It prints a line once it has it. */
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int main(int count, char **words) {
    if (count != 3) return 2;
    DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE;
    if (CreateFileA(words[1], GENERIC_READ, shared, NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE) return 1;
    puts("held");
    fflush(stdout);
    Sleep(strtoul(words[2], NULL, 10));
    return 0;
}
