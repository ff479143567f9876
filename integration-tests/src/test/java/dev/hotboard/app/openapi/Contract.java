package dev.hotboard.app.openapi;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaValidatorsConfig;
import com.networknt.schema.SpecVersion;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.plumbing.testing.ApiClient;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Makes calls and holds each request and answer against the OpenAPI document. A field it does not name fails too. */
final class Contract {
    private final JsonNode document;
    private final Map<String, JsonNode> operations = new TreeMap<>();
    private final Set<String> succeeded = new TreeSet<>();

    Contract(JsonNode document) {
        this.document = document;
        for (JsonNode schema : document.at("/components/schemas")) {
            if (schema.has("properties")) {
                ((ObjectNode) schema).put("additionalProperties", false);
            }
        }
        document.get("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry((method, operation) ->
                        operations.put(method.toUpperCase(Locale.ROOT) + " " + path, operation)));
    }

    /** The operations by {@code METHOD /path}. */
    Map<String, JsonNode> operations() {
        return operations;
    }

    Set<String> succeeded() {
        return succeeded;
    }

    JsonNode call(ApiClient client, String operation, String parameter, int status) {
        return call(client, operation, parameter, "", status);
    }

    /**
     * Calls {@code METHOD /path?query}, with the parameter in place of the path's braces.
     *
     * @param body an empty string for none
     */
    JsonNode call(ApiClient client, String operation, String parameter, Object body, int status) {
        String name = operation.replaceFirst("\\?.*", "");
        JsonNode documented = operations.get(name);
        assertThat(documented).as(name).isNotNull();
        String[] methodAndPath = operation.split(" ", 2);
        ApiClient.Reply reply =
                client.call(methodAndPath[0], methodAndPath[1].replaceFirst("\\{\\w+}", parameter), body);
        assertThat(reply.status()).as("%s gave %s", name, reply.text()).isEqualTo(status);
        if (status < 300) {
            succeeded.add(name);
            if (!body.equals("")) {
                check(
                        name,
                        documented.at("/requestBody/content/application~1json/schema"),
                        Json.MAPPER.valueToTree(body));
            }
        }
        return checkAnswer(name, documented.path("responses").path(Integer.toString(status)), reply);
    }

    void check(String what, JsonNode schema, JsonNode value) {
        ObjectNode root = schema.deepCopy();
        root.set("components", document.get("components"));
        SchemaValidatorsConfig strict =
                SchemaValidatorsConfig.builder().formatAssertionsEnabled(true).build();
        assertThat(JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                        .getSchema(root, strict)
                        .validate(value))
                .as("%s: %s", what, value)
                .isEmpty();
    }

    private JsonNode checkAnswer(String name, JsonNode listed, ApiClient.Reply reply) {
        JsonNode response =
                listed.has("$ref") ? document.at(listed.get("$ref").asText().substring(1)) : listed;
        assertThat(response.isObject())
                .as("%s documents %d", name, reply.status())
                .isTrue();
        if (!response.has("content")) {
            assertThat(reply.text()).as(name).isEmpty();
            return Json.MAPPER.missingNode();
        }
        String type = reply.header("Content-Type").replaceFirst(";.*", "");
        assertThat(response.get("content").has(type))
                .as("%s documents %s", name, type)
                .isTrue();
        JsonNode answer = type.endsWith("json") ? reply.json() : Json.MAPPER.valueToTree(reply.text());
        check(name, response.get("content").get(type).get("schema"), answer);
        return answer;
    }
}
