package dev.datamapper.cli;

/** How the command ended. */
enum ExitCode {
    SUCCESS(0),
    BAD_DATA(1),
    BAD_USAGE(2),
    BAD_MAPPING(3),
    OTHER_FAILURE(4),
    /** What a shell reports for any program whose reader went away. */
    CLOSED_PIPE(141);

    final int number;

    ExitCode(int number) {
        this.number = number;
    }
}
