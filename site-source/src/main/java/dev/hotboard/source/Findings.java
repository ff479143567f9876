package dev.hotboard.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a look at a site's database turns up. */
final class Findings {
    private final Set<String> faults = new LinkedHashSet<>();
    private final List<String> notes = new ArrayList<>();
    private final List<String> preparations = new ArrayList<>();
    private final StringBuilder state = new StringBuilder();

    /** Something that keeps the source from running, with the statements or lines that mend it. */
    void fault(String cause, String... remedy) {
        faults.add(Stream.concat(Stream.of(cause), Arrays.stream(remedy))
                .map(Text::printable)
                .collect(Collectors.joining("\n  ")));
    }

    void note(String text) {
        notes.add(Text.printable(text));
    }

    /** A statement that Hotboard may run itself, and must before it reads. */
    void prepareWith(String statement) {
        preparations.add(statement);
        dependOn(statement);
    }

    /** Something whose change may alter rows without a trace in the log, so that the tables must be read again. */
    void dependOn(Object fact) {
        state.append(fact).append('\n');
    }

    List<String> faults() {
        return List.copyOf(faults);
    }

    List<String> notes() {
        return notes;
    }

    List<String> preparations() {
        return preparations;
    }

    /** Changes with anything that was {@linkplain #dependOn depended on}. */
    String fingerprint() {
        return UUID.nameUUIDFromBytes(state.toString().getBytes(UTF_8)).toString();
    }
}
