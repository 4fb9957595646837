package io.gridplay;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final JavaClasses SERVICE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("io.gridplay");

    /** The engine, and each game's commands, rules, solver and opponent. */
    private static final String[] PLAIN = {
        "io.gridplay.engine", "io.gridplay.minesweeper", "io.gridplay.tictactoe", "..rules", "..solver", "..opponent"
    };

    private static final Pattern OWN_CLOCK_OR_CHANCE = Pattern.compile("""
            java\\.lang\\.(System\\.(nanoTime|currentTimeMillis)|(Strict)?Math\\.random)\\(.*
            | java\\.time\\.(\\w+\\.now\\(|Clock\\.system|InstantSource\\.system).*
            | java\\.util\\.(Date\\.<init>|(Splittable)?Random\\.<init>|UUID\\.randomUUID)\\(\\)
            | java\\.util\\.Collections\\.shuffle\\(java\\.util\\.List\\)
            | java\\.util\\.random\\.RandomGenerator(Factory)?\\.(getDefault|of)\\(.*
            | java\\.(util\\.concurrent\\.ThreadLocalRandom|security\\.SecureRandom)\\..*
            """, Pattern.COMMENTS);

    @Test
    void packagesHaveNoCycles() {
        slices().matching("io.gridplay.(**)").should().beFreeOfCycles().check(SERVICE);
    }

    /** From the ground up. */
    private static final List<String> FLOORS =
            List.of("engine", "db", "store", "play", "results", "players", "ranking", "http");

    @Test
    void noFloorImportsOneAboveIt() {
        for (int floor = 0; floor < FLOORS.size() - 1; floor++) {
            noClasses()
                    .that()
                    .resideInAPackage("io.gridplay." + FLOORS.get(floor) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(FLOORS.stream()
                            .skip(floor + 1L)
                            .map(name -> "io.gridplay." + name + "..")
                            .toArray(String[]::new))
                    .check(SERVICE);
        }
    }

    @Test
    void rulesSolversAndOpponentsImportNoFramework() {
        String[] allowed = Stream.concat(Stream.of(PLAIN), Stream.of("java..", "org.jspecify.annotations"))
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAnyPackage(PLAIN)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(SERVICE);
    }

    @Test
    void theyAreHandedTheirClockAndRandomness() {
        DescribedPredicate<JavaAccess<?>> ownClockOrChance = DescribedPredicate.describe(
                "it reads a clock or draws unseeded chance",
                access -> OWN_CLOCK_OR_CHANCE
                        .matcher(access.getTarget().getFullName())
                        .matches());
        Stream<JavaAccess<?>> accesses = SERVICE.stream().flatMap(type -> type.getAccessesFromSelf().stream());

        assertThat(accesses.filter(ownClockOrChance).map(JavaAccess::getOriginOwner))
                .as("Those who hand them over")
                .isNotEmpty()
                .noneMatch(resideInAnyPackage(PLAIN));
    }

    @ParameterizedTest
    @ValueSource(strings = {"io.gridplay.minesweeper..", "io.gridplay.tictactoe.."})
    void nothingOutsideAGameImportsIt(String game) {
        noClasses()
                .that()
                .resideOutsideOfPackage(game)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(game)
                .check(SERVICE);
    }
}
