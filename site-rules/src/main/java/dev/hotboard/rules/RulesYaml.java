package dev.hotboard.rules;

import dev.hotboard.events.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.UnicodeReader;
import org.yaml.snakeyaml.representer.Representer;
import org.yaml.snakeyaml.resolver.Resolver;

/** Reads YAML, and so JSON too, into maps, lists and text. */
final class RulesYaml {
    private RulesYaml() {}

    static @Nullable Object read(String subject, byte[] bytes) {
        LoaderOptions loading = new LoaderOptions();
        loading.setAllowDuplicateKeys(false);
        DumperOptions unused = new DumperOptions();
        Yaml yaml =
                new Yaml(new SafeConstructor(loading), new Representer(unused), unused, loading, new TextResolver());
        try {
            return yaml.load(new ByteArrayInputStream(withoutJsonTabs(bytes)));
        } catch (MarkedYAMLException malformed) {
            int line = malformed.getProblemMark().getLine() + 1;
            throw new InvalidRulesException(
                    subject + " not valid YAML or JSON at line " + line + ": " + Text.printable(malformed.getProblem())
                            + ".",
                    line);
        } catch (YAMLException | IllegalArgumentException | ClassCastException unreadable) {
            throw new InvalidRulesException(
                    unreadable.getCause() instanceof CharacterCodingException
                            ? subject + " not UTF-8 text."
                            : subject + " not valid YAML or JSON: "
                                    + Text.printable(String.valueOf(unreadable.getMessage())) + ".");
        }
    }

    /** The line, from 1, of the last of some nested names that a readable file has; 0 if it has not even the first. */
    static int lineOf(byte[] bytes, List<String> names) {
        int line = 0;
        Node node = new Yaml().compose(readerOf(withoutJsonTabs(bytes)));
        for (String name : names) {
            List<NodeTuple> entries = node instanceof MappingNode mapping ? mapping.getValue() : List.of();
            node = null;
            for (NodeTuple entry : entries) {
                if (entry.getKeyNode() instanceof ScalarNode key
                        && key.getValue().equals(name)) {
                    line = key.getStartMark().getLine() + 1;
                    node = entry.getValueNode();
                }
            }
        }
        return line;
    }

    static String text(byte[] bytes) {
        StringWriter text = new StringWriter();
        try (Reader reader = readerOf(bytes)) {
            reader.transferTo(text);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        return text.toString();
    }

    /** The reader that the YAML library itself takes for bytes. */
    private static Reader readerOf(byte[] bytes) {
        return new UnicodeReader(new ByteArrayInputStream(bytes));
    }

    /** A mapping of valid rules, with numbers and flags where an option takes one. All else stays text. */
    static Map<String, @Nullable Object> typed(@Nullable Object mapping) {
        Map<String, @Nullable Object> typed = new LinkedHashMap<>();
        if (mapping instanceof Map<?, ?> options) {
            options.forEach((name, value) -> typed.put(String.valueOf(name), typed(String.valueOf(name), value)));
        }
        return typed;
    }

    private static @Nullable Object typed(String option, @Nullable Object value) {
        if (!(value instanceof String text)) {
            return value instanceof Map ? typed(value) : value;
        }
        return switch (option) {
            case "size", "above", "max", "perUser" -> new BigDecimal(text);
            case "writer" -> Boolean.valueOf(text);
            default -> text;
        };
    }

    /** JSON may be indented with tabs, which the YAML library refuses. Within its strings they are always escaped. */
    private static byte[] withoutJsonTabs(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.ISO_8859_1);
        return text.stripLeading().startsWith("{")
                ? text.replace('\t', ' ').getBytes(StandardCharsets.ISO_8859_1)
                : bytes;
    }

    /** Leaves scalars as they are written, since YAML would turn the boards {@code no} and {@code 007} into others. */
    private static final class TextResolver extends Resolver {
        @Override
        protected void addImplicitResolvers() {
            addImplicitResolver(Tag.MERGE, MERGE, "<");
            addImplicitResolver(Tag.NULL, NULL, "~nN\0");
            addImplicitResolver(Tag.NULL, EMPTY, null);
        }
    }
}
