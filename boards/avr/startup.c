/* An ATmega1284P under simavr, on top of avr-libc's start-up code. There is no exit status. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

#include "board.h"

static volatile uint32_t overflows;

ISR(TIMER1_OVF_vect)
{
    overflows++;
}

__attribute__((constructor)) static void start(void)
{
    UCSR0B = 1 << TXEN0;
    TCCR1B = 1 << CS12 | 1 << CS10; /* a tick is 1,024 cycles */
    TIMSK1 = 1 << TOIE1;
    sei();
}

void board_print(const char *text)
{
    for (; *text; text++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = (uint8_t)*text;
    }
}

uint32_t board_ticks(void)
{
    uint32_t high, low;
    do {
        high = overflows;
        low = TCNT1;
    } while (high != overflows);
    return high << 16 | low;
}

void board_exit(int status)
{
    (void)status;
    cli();
    for (;;)
        sleep_cpu();
}
