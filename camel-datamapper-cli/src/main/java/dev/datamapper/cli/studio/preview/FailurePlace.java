package dev.datamapper.cli.studio.preview;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where the message of a failed run says that the fault lies. */
public final class FailurePlace {
    private FailurePlace() {}

    /** The first line of that file which the message names; 0 for none. */
    public static int lineIn(String file, String message) {
        Matcher place = pattern(file).matcher(message);
        return place.find() ? Integer.parseInt(place.group(1)) : 0;
    }

    /** For where the line is shown beside it. */
    public static String withoutPlace(String file, String message) {
        Matcher place = pattern(file).matcher(message);
        return place.lookingAt() ? message.substring(place.end()) : message;
    }

    private static Pattern pattern(String file) {
        return Pattern.compile("(?<![\\w.-])" + Pattern.quote(file) + ":(\\d{1,9})(?::\\d+)?: ");
    }
}
