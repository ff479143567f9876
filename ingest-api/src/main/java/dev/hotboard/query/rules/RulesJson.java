package dev.hotboard.query.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.rules.SiteRules;

/** Stored rules as a JSON object that means the same. */
final class RulesJson {
    private RulesJson() {}

    /** Rules that were given as JSON come back as they were written. */
    static Object of(byte[] rules) {
        String text = new String(rules, UTF_8);
        return isJsonObject(text) ? new RawValue(text.strip()) : SiteRules.asTree(rules);
    }

    private static boolean isJsonObject(String text) {
        try {
            return Json.MAPPER.readTree(text).isObject();
        } catch (JsonProcessingException yaml) {
            return false;
        }
    }
}
