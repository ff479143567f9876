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
        layeredArchitecture().consideringOnlyDependenciesInLayers().withOptionalLayers(true)
                .layer("events").definedBy("dev.hotboard.events..")
                .layer("plumbing").definedBy("dev.hotboard.plumbing..")
                .layer("local-stack").definedBy("dev.hotboard.localstack..")
                .layer("outbox").definedBy("dev.hotboard.outbox..")
                .layer("relay").definedBy("dev.hotboard.relay..")
                .layer("board").definedBy("dev.hotboard.board..")
                .layer("ranking").definedBy("dev.hotboard.ranking..")
                .layer("ranker").definedBy("dev.hotboard.ranker..")
                .layer("projection").definedBy("dev.hotboard.projection..")
                .layer("query").definedBy("dev.hotboard.query..")
                .layer("notifications").definedBy("dev.hotboard.notifications..")
                .layer("app").definedBy("dev.hotboard.app..")
                .ensureAllClassesAreContainedInArchitecture()
                .whereLayer("events").mayNotAccessAnyLayer()
                .whereLayer("local-stack").mayNotAccessAnyLayer()
                .whereLayer("plumbing").mayOnlyAccessLayers("events")
                .whereLayer("outbox").mayOnlyAccessLayers("events", "plumbing")
                .whereLayer("relay").mayOnlyAccessLayers("events", "plumbing", "outbox")
                .whereLayer("board").mayOnlyAccessLayers("events", "plumbing", "outbox")
                .whereLayer("ranking").mayOnlyAccessLayers("events")
                .whereLayer("projection").mayOnlyAccessLayers("events", "plumbing", "ranking")
                .whereLayer("ranker").mayOnlyAccessLayers("events", "plumbing", "ranking", "projection")
                .whereLayer("query").mayOnlyAccessLayers("events", "plumbing", "ranking", "projection")
                .whereLayer("notifications").mayOnlyAccessLayers("events", "plumbing", "ranking", "projection")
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
