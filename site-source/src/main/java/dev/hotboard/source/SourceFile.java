package dev.hotboard.source;

import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.rules.BoardFilter;
import dev.hotboard.rules.InvalidRulesException;
import dev.hotboard.rules.Options;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The file that says where a site's database is, and which of its tables hold articles, tags and signals. */
public final class SourceFile {
    private static final int MAX_BYTES = 256 << 10;
    private static final Pattern SLOT = Pattern.compile("[a-z0-9_]{1,63}");

    private final SiteAddress address;
    private final String slot;
    private final ZoneId zone;
    private final BoardFilter boards;
    private final List<Mapping> mappings = new ArrayList<>();

    private SourceFile(Options file) {
        file.allowing("url", "user", "zone", "slot", "boards", "articles", "tags", "signals", "password");
        if (file.names().contains("password")) {
            throw file.refusal("the password belongs in HOTBOARD_SOURCE_PASSWORD");
        }
        address = SiteAddress.of(
                file.text("url").orElseThrow(() -> file.missing("url")),
                file.text("user").orElseThrow(() -> file.missing("user")),
                file::refusal);
        slot = file.text("slot").orElseGet(address::defaultSlot);
        if (!SLOT.matcher(slot).matches()) {
            throw file.refusal("slot must be 1 to 63 lower-case letters, digits and underscores");
        }
        zone = zoneOf(file);
        boards = BoardFilter.of(file);
        if (!file.has("articles")) {
            throw file.missing("articles");
        }
        mappings.add(Mapping.of(Mapping.Kind.ARTICLES, file.child("articles", "articles")));
        file.children("tags").forEach(tags -> mappings.add(Mapping.of(Mapping.Kind.TAGS, tags)));
        file.children("signals").forEach(signal -> mappings.add(Mapping.of(Mapping.Kind.SIGNAL, signal)));
    }

    /** Reads a file, or throws a {@link StartupException} with the cause. */
    public static SourceFile read(Path path) {
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new StartupException(path + " is larger than a source's file may be, which is 256 KiB.");
            }
            return parse(bytes);
        } catch (NoSuchFileException missing) {
            throw new StartupException("There is no file " + path + ".", missing);
        } catch (IOException unreadable) {
            throw new StartupException("Cannot read " + path + ": " + Causes.summary(unreadable), unreadable);
        } catch (InvalidRulesException wrong) {
            throw new StartupException(path + ": " + wrong.getMessage(), wrong);
        }
    }

    static SourceFile parse(byte[] yaml) {
        Options file = Options.read("The file is", "the file", yaml);
        if (file.names().isEmpty()) {
            throw file.refusal("there is nothing; \"hotboard source init\" prints a first one");
        }
        return new SourceFile(file);
    }

    private static ZoneId zoneOf(Options file) {
        String name = file.text("zone").orElse("UTC");
        try {
            return ZoneId.of(ZoneId.getAvailableZoneIds().stream()
                    .filter(name::equalsIgnoreCase)
                    .findAny()
                    .orElse(name));
        } catch (DateTimeException unknown) {
            throw file.refusal("zone must be one like Asia/Seoul or +09:00, not " + Text.quote(name));
        }
    }

    /** The signals that the tables give. */
    public Set<String> signals() {
        return mappings.stream()
                .map(Mapping::signal)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toSet());
    }

    SiteAddress address() {
        return address;
    }

    /** The name of the replication slot and the publication on PostgreSQL. */
    String slot() {
        return slot;
    }

    /** That of the times that have none. */
    ZoneId zone() {
        return zone;
    }

    BoardFilter boards() {
        return boards;
    }

    List<Mapping> mappings() {
        return mappings;
    }

    /** All that decides what a row means. */
    String meaning() {
        return List.of(zone, boards, mappings).toString();
    }
}
