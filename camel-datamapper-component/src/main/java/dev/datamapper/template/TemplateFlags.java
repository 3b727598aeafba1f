package dev.datamapper.template;

import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The names that a template tests and never uses otherwise. Their text is read as a filter reads it. Where the template
 * also prints a name, its test asks whether there is something to print: the country {@code NO}, or the initial {@code N}.
 */
final class TemplateFlags {
    private static final Pattern TAG = Pattern.compile("\\{\\{~?\\s*+([^!/].*?)}}", Pattern.DOTALL);
    private static final Pattern TEST =
            Pattern.compile("(?:(?:#|else)\\s*+(?:if|unless)\\s++|[#^])(?:\\[[^]]*+]|[^\\s(\\[])++\\s*+~?");
    private static final Pattern NAME = Pattern.compile("\\[([^]]*+)]|([^\\s\\[./(){}~#^&]++)");
    private static final Pattern THIS = Pattern.compile("[{\\s](?:this|\\.)[\\s~)}]");
    private static final Pattern FALSE = Pattern.compile("(?i)\\s*+(?:false|no?|0(?:[.,]0++)?)\\s*+");

    private final Set<String> names = new HashSet<>();

    TemplateFlags(String template) {
        Set<String> used = new HashSet<>();
        boolean printsThis = THIS.matcher(template).find();
        for (Matcher tag = TAG.matcher(template); tag.find(); ) {
            String content = tag.group(1).strip();
            // A section may print its value as "this".
            boolean isTest = TEST.matcher(content).matches() && !(printsThis && content.matches("[#^]\\S++"));
            for (Matcher name = NAME.matcher(content); name.find(); ) {
                (isTest ? names : used).add(name.group(name.group(1) != null ? 1 : 2));
            }
        }
        names.removeIf(name -> used.stream().anyMatch(name::equalsIgnoreCase));
    }

    /** The value that the template sees under this name. */
    @Nullable
    Object read(String name, @Nullable Object value) {
        return names.contains(name) && FALSE.matcher(textOf(value)).matches() ? false : value;
    }

    /** Whether it is the text that is false even where it is printed. */
    static boolean spellsFalse(@Nullable Object value) {
        return textOf(value).equalsIgnoreCase("false");
    }

    private static String textOf(@Nullable Object value) {
        boolean isText = Values.isText(value)
                || (value instanceof Struct element && element.shape().standsForText());
        return isText ? Values.text(value) : "";
    }
}
