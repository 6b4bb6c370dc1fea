"""What pqm4 published in October 2026 (ML-DSA: June 2026), from a NUCLEO-L4R5ZI.

For each build and operation: kB of stack and million cycles, at levels 2, 3 and 5.
"""

Triple = tuple[float, float, float]

FIGURES: dict[str, dict[str, tuple[Triple, Triple]]] = {
    "HAETAE m4fstack": {
        "keygen": ((4.9, 4.9, 3.8), (15.0, 23.5, 13.1)),
        "sign": ((6.0, 6.2, 6.2), (145, 203, 321)),
        "verify": ((4.8, 5.0, 4.9), (0.85, 1.71, 2.21)),
    },
    "HAETAE m4f": {
        "keygen": ((25, 43, 54), (5.1, 9.4, 10.7)),
        "sign": ((52, 78, 100), (38, 47, 72)),
        "verify": ((38, 61, 77), (0.84, 1.58, 2.05)),
    },
    "HAETAE ref": {
        "keygen": ((24, 42, 53), (8.5, 14.0, 12.7)),
        "sign": ((86, 129, 162), (58, 79, 101)),
        "verify": ((38, 61, 77), (1.09, 1.97, 2.43)),
    },
    "ML-DSA m4fstack": {
        "keygen": ((4.4, 4.4, 4.4), (1.8, 3.4, 5.8)),
        "sign": ((5.1, 6.6, 8.1), (12, 24, 33)),
        "verify": ((2.7, 2.7, 2.7), (3.24, 5.73, 9.91)),
    },
}
