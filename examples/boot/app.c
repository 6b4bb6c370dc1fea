/* The application that the loader starts. */
#include "board.h"

int main(void)
{
    board_print("application: running\n");
    return 0;
}
