package dev.datamapper.format.edi;

import dev.datamapper.format.InputPrefix;
import java.io.IOException;
import java.util.regex.Pattern;

/** ASC X12 interchanges. */
public final class X12FormatProvider extends EdiFormatProvider {
    private static final int START_LENGTH = 21;

    /** A table's first row could start in the same way, so its separators need more to go by, unless nothing follows. */
    private static final Pattern START = Pattern.compile(
            "(?s)I|ISA?|ISA(?:([^\\w\\s,;])(?:\\d\\d\\1.*|\\d{0,2})|([^\\w ])\\d\\d\\2.{10}\\2\\d\\d\\2|[^\\p{ASCII}]{2,3}\\d\\d[^\\p{ASCII}].*)");

    @Override
    Standard standard() {
        return Standard.X12;
    }

    @Override
    public String name() {
        return "x12";
    }

    @Override
    public String contentType() {
        return "application/edi-x12";
    }

    @Override
    public boolean recognizesStart(InputPrefix start) throws IOException {
        String text = start.textStartingWith("I", START_LENGTH);
        return !text.isEmpty() && START.matcher(text).matches();
    }
}
