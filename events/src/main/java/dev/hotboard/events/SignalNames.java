package dev.hotboard.events;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** What a signal may be called, in an event and in a site's rules. */
public final class SignalNames {
    private static final Pattern SHAPE = Pattern.compile("[a-z][a-z0-9_]{0,31}");
    private static final Set<String> OF_FORMULAS =
            Set.of("age", "created", "abs", "sign", "min", "max", "sqrt", "ln", "log10", "exp", "pow");

    private SignalNames() {}

    /** Why the text is no signal's name, in words that follow it. */
    public static Optional<String> fault(String name) {
        if (!SHAPE.matcher(name).matches()) {
            return Optional.of(
                    "must be a lower-case letter and then up to 31 lower-case letters, digits and underscores");
        }
        return OF_FORMULAS.contains(name) ? Optional.of("already has a meaning in formulas") : Optional.empty();
    }
}
