package dev.hotboard.source;

import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.StartupException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/**
 * What {@code source init} prints. Entries are mappings as the file has them.
 *
 * @param remarks for the head of the file
 * @param restriction why the mapping cannot tell what is public; empty if it can
 * @param publicBoards the names, by id, of the boards that the forum shows to guests
 */
record FirstFile(
        List<String> remarks,
        Map<String, Object> articles,
        Optional<Map<String, Object>> tags,
        List<Map<String, Object>> signals,
        Optional<String> restriction,
        Map<String, String> publicBoards) {
    private static final int COMMENT_WIDTH = 110;

    /** @throws StartupException if nothing there looks like a forum */
    static FirstFile of(SiteAddress address, Handle database) {
        Dialect dialect = address.dialect();
        List<Table> tables = dialect.tables(database).stream()
                .map(name -> dialect.describe(database, name))
                .filter(table -> !table.key().isEmpty())
                .toList();
        if (tables.isEmpty()) {
            throw new StartupException(
                    "The user sees no table with a primary key in " + Text.quote(address.database()) + ".");
        }
        return Preset.all().stream()
                .flatMap(preset -> preset.fit(tables, dialect, database).stream())
                .findFirst()
                .orElseGet(() -> new SchemaGuess(tables, database).file());
    }

    String text(SiteAddress address) {
        StringBuilder text = new StringBuilder();
        remarks.forEach(remark -> text.append(comment(remark)));
        text.append(line("url", address.url())).append(line("user", address.user()));
        text.append("articles:\n");
        articles.forEach((option, value) -> text.append("  ").append(line(option, value)));
        tags.ifPresent(entry -> text.append(line("tags", entry)));
        text.append(signals.isEmpty() ? "signals: []\n" : "signals:\n");
        signals.forEach(entry -> text.append("  - ").append(flow(entry)).append('\n'));
        restriction.ifPresent(why -> {
            text.append(comment(
                    why + " So nothing is listed until you name the public boards below, or remove that line."));
            if (!publicBoards.isEmpty()) {
                text.append(comment("Guests can read these now:"));
                publicBoards.forEach((id, name) -> text.append(comment("  " + id + "  " + Cells.cut(name, 60))));
                text.append("# ").append(line("boards", Map.of("only", List.copyOf(publicBoards.keySet()))));
            }
            text.append("boards: {only: []}\n");
        });
        return text.toString();
    }

    /** For the terminal, where the file itself may not go. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>(List.of(remarks.get(0)));
        restriction.ifPresent(
                why -> warnings.add(why + " So the file starts from boards: {only: []}, which lists nothing."));
        return warnings.stream().map(Text::printable).toList();
    }

    private static String line(String option, Object value) {
        return option + ": " + flow(value) + "\n";
    }

    private static String flow(Object value) {
        DumperOptions options = new DumperOptions();
        options.setDefaultFlowStyle(DumperOptions.FlowStyle.FLOW);
        options.setSplitLines(false);
        options.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
        return new Yaml(options).dump(value).strip();
    }

    private static String comment(String text) {
        return Text.printable(text)
                .replaceAll("(.{1," + COMMENT_WIDTH + "})(?: |$)", "$1\n")
                .lines()
                .map(line -> "# " + line + "\n")
                .collect(Collectors.joining());
    }
}
