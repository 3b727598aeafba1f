package dev.datamapper.value;

/** Text that knows more about itself than its characters. It is written, joined and matched as its characters. */
public sealed interface RichText permits FormattedText, SpeltText {
    String text();
}
