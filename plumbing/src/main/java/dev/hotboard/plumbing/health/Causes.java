package dev.hotboard.plumbing.health;

import dev.hotboard.events.Text;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Looks through the wrappers around a failure. */
public final class Causes {
    private static final int MAX_DEPTH = 16;

    private Causes() {}

    /** The failure, then its cause, and so on. */
    public static List<Throwable> of(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(MAX_DEPTH)
                .toList();
    }

    /** The innermost cause on one printable line. */
    public static String summary(Throwable failure) {
        List<Throwable> causes = of(failure);
        Throwable root = causes.get(causes.size() - 1);
        String message = Objects.toString(root.getMessage(), "");
        return Text.printable(message.lines().findFirst().orElse(root.getClass().getSimpleName()));
    }
}
