package dev.datamapper.value;

/** Text that must be read as a number or date by the spelling of the file that it came from. */
public record SpeltText(String text, Spelling spelling) implements RichText {
    @Override
    public String toString() {
        return text;
    }
}
