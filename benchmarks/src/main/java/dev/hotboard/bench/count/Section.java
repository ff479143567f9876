package dev.hotboard.bench.count;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.Yaml;

/** A mapping in a rules file. */
record Section(Map<?, ?> values) {
    static Section parse(String yaml) {
        return of(new Yaml().load(yaml.replace('\t', ' ')));
    }

    private static Section of(@Nullable Object value) {
        return new Section(value instanceof Map<?, ?> map ? map : Map.of());
    }

    List<String> names() {
        return values.keySet().stream().map(String::valueOf).toList();
    }

    Section child(String name) {
        return of(values.get(name));
    }

    Optional<String> text(String name) {
        return Optional.ofNullable(values.get(name)).map(String::valueOf);
    }

    Optional<List<String>> list(String name) {
        return values.get(name) instanceof List<?> list
                ? Optional.of(list.stream().map(String::valueOf).toList())
                : Optional.empty();
    }
}
