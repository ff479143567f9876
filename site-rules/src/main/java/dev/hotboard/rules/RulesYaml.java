package dev.hotboard.rules;

import dev.hotboard.events.Text;
import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Tag;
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
            throw new InvalidRulesException(subject + " not valid YAML or JSON at line " + line + ": "
                    + Text.printable(malformed.getProblem()) + ".");
        } catch (YAMLException | IllegalArgumentException | ClassCastException unreadable) {
            throw new InvalidRulesException(
                    unreadable.getCause() instanceof CharacterCodingException
                            ? subject + " not UTF-8 text."
                            : subject + " not valid YAML or JSON: "
                                    + Text.printable(String.valueOf(unreadable.getMessage())) + ".");
        }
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
