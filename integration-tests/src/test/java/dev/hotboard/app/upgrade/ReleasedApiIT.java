package dev.hotboard.app.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.model.AccessModifier;
import japicmp.model.JApiClass;
import japicmp.model.JApiSuperclass;
import japicmp.output.OutputFilter;
import japicmp.output.stdout.StdoutOutputGenerator;
import java.io.File;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Compares the public types of all modules together with a release's, so that a type may move between modules. */
class ReleasedApiIT {
    private static final File RELEASED = new File("../releases/21f351f/public-types.jar");

    @Test
    void programsWrittenAgainstTheFirstReleaseStillLinkAndCompile() {
        List<JApiClass> broken = brokenIn(productJars());
        Options incompatibleOnly = Options.newDefault();
        incompatibleOnly.setOutputOnlyModifications(true);
        assertThat(broken)
                .withFailMessage(() -> new StdoutOutputGenerator(incompatibleOnly, broken).generate())
                .isEmpty();
    }

    @Test
    void aMissingTypeIsNoticed() {
        assertThat(brokenIn(productJars().filter(jar -> !jar.getName().startsWith("hotboard-notifications"))))
                .extracting(JApiClass::getFullyQualifiedName)
                .contains("dev.hotboard.notifications.Notifier");
    }

    private static List<JApiClass> brokenIn(Stream<File> jars) {
        List<JApiClass> compared = new JarArchiveComparator(new JarArchiveComparatorOptions())
                .compare(
                        List.of(new JApiCmpArchive(RELEASED, "released")),
                        jars.map(jar -> new JApiCmpArchive(jar, "now")).toList());
        Options promised = Options.newDefault();
        promised.setAccessModifier(AccessModifier.PROTECTED);
        new OutputFilter(promised).filter(compared);
        return new ArrayList<>(compared.stream().filter(ReleasedApiIT::isBroken).toList());
    }

    private static boolean isBroken(JApiClass type) {
        // No program could name a superclass that was not public, so it may be renamed.
        JApiSuperclass parent = type.getSuperclass();
        if (parent.getOldSuperclass()
                .filter(old -> !Modifier.isPublic(old.getModifiers()))
                .isPresent()) {
            parent.getCompatibilityChanges().clear();
            type.getCompatibilityChanges()
                    .removeIf(change -> change.getType().name().contains("SUPERCLASS"));
        }
        return type.getOldClass().isPresent() && (!type.isBinaryCompatible() || !type.isSourceCompatible());
    }

    private static Stream<File> productJars() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .filter(jar -> jar.getName().matches("hotboard-.*(?<!-tests)\\.jar"));
    }
}
