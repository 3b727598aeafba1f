package dev.datamapper.value;

/**
 * How a field is written where the target is XML.
 *
 * @param cdata whether its text stands in a CDATA section
 * @param nil whether null gives an element with {@code xsi:nil}
 */
public record XmlMarkup(boolean cdata, boolean nil) {
    public static final XmlMarkup NONE = new XmlMarkup(false, false);
}
