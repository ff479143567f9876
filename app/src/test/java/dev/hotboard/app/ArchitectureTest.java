package dev.hotboard.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** The rules of the table in docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("dev.hotboard");

    @Test
    void eachPartUsesOnlyWhatTheArchitecturePageAllows() {
        // spotless:off
        layeredArchitecture().consideringOnlyDependenciesInLayers()
                .layer("events").definedBy("dev.hotboard.events..")
                .layer("plumbing").definedBy("dev.hotboard.plumbing..")
                .layer("local-stack").definedBy("dev.hotboard.localstack..")
                .layer("ranking-rules").definedBy("dev.hotboard.ranking..")
                .layer("site-rules").definedBy("dev.hotboard.history..", "dev.hotboard.lists..", "dev.hotboard.rules..")
                .layer("rules-log").definedBy("dev.hotboard.ruleslog..")
                .layer("settings").definedBy("dev.hotboard.app.settings..")
                .layer("redis-projection").definedBy("dev.hotboard.projection..")
                .layer("hot-article-streams").definedBy("dev.hotboard.ranker..")
                .layer("outbox").definedBy("dev.hotboard.outbox..")
                .layer("relay").definedBy("dev.hotboard.relay..")
                .layer("site-source").definedBy("dev.hotboard.source..")
                .layer("board-schema").definedBy("dev.hotboard.schema..")
                .layer("write-services").definedBy("dev.hotboard.board..")
                .layer("ingest-api").definedBy("dev.hotboard.query.ingest..", "dev.hotboard.query.moderation..", "dev.hotboard.query.rules..")
                .layer("query-api").definedBy("dev.hotboard.query.article..", "dev.hotboard.query.cache..",
                        "dev.hotboard.query.directory..", "dev.hotboard.query.feed..", "dev.hotboard.query.list..", "dev.hotboard.query.score..",
                        "dev.hotboard.query.stream..", "dev.hotboard.query.web..")
                .layer("notifications").definedBy("dev.hotboard.notifications..")
                .layer("webhooks").definedBy("dev.hotboard.webhooks..")
                .layer("gateway").definedBy("dev.hotboard.app.gateway..")
                .layer("importer").definedBy("dev.hotboard.app.importer..")
                .layer("exporter").definedBy("dev.hotboard.app.exporter..")
                .layer("audit").definedBy("dev.hotboard.app.audit..")
                .layer("rejects").definedBy("dev.hotboard.app.rejects..")
                .layer("demo").definedBy("dev.hotboard.app.demo..")
                .layer("app").definedBy("dev.hotboard.app", "dev.hotboard.app.node..", "dev.hotboard.app.openapi..",
                        "dev.hotboard.app.rules..", "dev.hotboard.app.top..", "dev.hotboard.app.up..")
                .ensureAllClassesAreContainedInArchitecture()
                .whereLayer("events").mayNotAccessAnyLayer()
                .whereLayer("plumbing").mayOnlyAccessLayers("events")
                .whereLayer("local-stack").mayNotAccessAnyLayer()
                .whereLayer("ranking-rules").mayOnlyAccessLayers("events")
                .whereLayer("site-rules").mayOnlyAccessLayers("events", "ranking-rules")
                .whereLayer("rules-log").mayOnlyAccessLayers("events", "plumbing", "ranking-rules", "site-rules")
                .whereLayer("settings").mayOnlyAccessLayers("events", "plumbing", "ranking-rules")
                .whereLayer("redis-projection").mayOnlyAccessLayers("events", "plumbing", "ranking-rules", "site-rules")
                .whereLayer("hot-article-streams").mayOnlyAccessLayers("events", "plumbing", "ranking-rules", "site-rules", "rules-log", "redis-projection")
                .whereLayer("outbox").mayOnlyAccessLayers("events", "plumbing")
                .whereLayer("relay").mayOnlyAccessLayers("events", "plumbing", "outbox")
                .whereLayer("site-source").mayOnlyAccessLayers("events", "plumbing", "settings", "ranking-rules", "site-rules", "redis-projection", "relay")
                .whereLayer("board-schema").mayNotAccessAnyLayer()
                .whereLayer("write-services").mayOnlyAccessLayers("events", "plumbing", "outbox", "board-schema")
                .whereLayer("ingest-api").mayOnlyAccessLayers("events", "plumbing", "ranking-rules", "site-rules", "rules-log", "redis-projection")
                .whereLayer("query-api").mayOnlyAccessLayers("events", "plumbing", "ranking-rules", "site-rules", "redis-projection", "board-schema")
                .whereLayer("notifications").mayOnlyAccessLayers("events", "plumbing", "ranking-rules", "site-rules", "redis-projection")
                .whereLayer("webhooks").mayOnlyAccessLayers("events", "plumbing", "ranking-rules", "site-rules", "redis-projection")
                .whereLayer("gateway").mayOnlyAccessLayers("events", "plumbing", "settings")
                .whereLayer("importer").mayOnlyAccessLayers("events", "plumbing", "settings", "ranking-rules", "site-rules", "rules-log")
                .whereLayer("exporter").mayOnlyAccessLayers("events", "plumbing", "settings", "ranking-rules", "site-rules", "rules-log", "importer")
                .whereLayer("audit").mayOnlyAccessLayers("events", "plumbing", "settings", "ranking-rules", "site-rules", "redis-projection", "outbox", "site-source", "importer")
                .whereLayer("rejects").mayOnlyAccessLayers("events", "plumbing", "settings", "relay")
                .whereLayer("demo").mayOnlyAccessLayers("events", "plumbing", "local-stack")
                .check(PRODUCT);
        // spotless:on
    }

    @Test
    void theRankingRulesArePlainJava() {
        classes()
                .that()
                .resideInAPackage("dev.hotboard.ranking..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("java..", "org.jspecify..", "dev.hotboard.ranking..", "dev.hotboard.events..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheRankerUsesKafkaStreams() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.hotboard.ranker..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.apache.kafka.streams..")
                .check(PRODUCT);
    }

    @Test
    void writesReachKafkaOnlyThroughTheOutbox() {
        noClasses()
                .that()
                .resideInAPackage("dev.hotboard.board..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.kafka..", "dev.hotboard.plumbing.kafka..")
                .check(PRODUCT);
    }

    @Test
    void noPackagesDependOnEachOtherInACircle() {
        slices().matching("dev.hotboard.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
                .allMatch(found -> found.isAnnotatedWith(NullMarked.class));
    }
}
