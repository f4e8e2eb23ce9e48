package myriad.lang;

import static myriad.lang.Project.assertOnly;
import static myriad.lang.Project.messages;
import static myriad.lang.Project.task;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which invariants a run is judged by, and for how many threads. */
class GoalsTest {
  private Project project;

  @BeforeEach
  void open(@TempDir Path folder) {
    project = new Project(folder);
    project.write("main.prg", Project.PROGRAM);
    project.write("invs/1.inv", "vars: invariant [first]: x = 0");
    project.write("invs/2.inv", "vars: invariant [second]: #part: @one(me).");
    project.write("invs/3.inv", "vars: invariant [solo]: main::v = 0");
  }

  private Run load(String graph, OptionalInt threads) {
    project.write("main.graph", graph);
    return project.leap(Optional.empty(), threads);
  }

  private static String summary(Task task) {
    StringBuilder summary = new StringBuilder(count(task.threads()));
    task.invariants().forEach(i -> summary.append(" " + i.role() + "/" + count(i.threads())));
    return summary.toString();
  }

  private static String count(Threads threads) {
    return threads.equals(Threads.ANY) ? "any" : String.valueOf(threads.most());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          // no rules                 |   | any GOAL/any GOAL/any GOAL/1
          => first                    |   | any GOAL/any CANDIDATE/any CANDIDATE/1
          => first [1: second::part]  |   | any GOAL/any GOAL/any CANDIDATE/1
          second => first             |   | any GOAL/any GOAL/any CANDIDATE/1
          -> first                    |   | 1 GOAL/1 CANDIDATE/1 CANDIDATE/1
          -> first => second          |   | any GOAL/1 GOAL/any CANDIDATE/1
          -> first => first           |   | any GOAL/any CANDIDATE/any CANDIDATE/1
          => first second -> solo     |   | any GOAL/any GOAL/any GOAL/1
          => first                    | 3 | 3 GOAL/3 CANDIDATE/3
          solo => first               | 1 | 1 GOAL/1 CANDIDATE/1 GOAL/1
          -> solo                     | 1 | 1 CANDIDATE/1 CANDIDATE/1 GOAL/1
          """)
  void theGraphDecides(String graph, Integer threads, String expected) {
    OptionalInt count = threads == null ? OptionalInt.empty() : OptionalInt.of(threads);
    assertEquals(expected, summary(task(load(graph, count))));
  }

  @Test
  void aResultForOneThreadSupportsNoneForMany() {
    assertOnly(
        "warning «second» 'second' is about one thread, so this '=>' rule is checked without it",
        load("-> second => first [1: second; 2: second]", OptionalInt.empty()));
  }

  @Test
  void aGoalThatNamesNoThreadIsNeverTakenForOneAboutMany() {
    assertOnly(
        "error «main::v» a '=>' rule proves 'solo' for many threads, so this needs a thread in parentheses",
        load("=> solo", OptionalInt.empty()));
    assertOnly(
        "warning «main::v» this names no thread, so 'solo' is checked for one thread only",
        load("", OptionalInt.empty()));
  }

  @Test
  void aGoalForOneThreadIsRefusedInARunForMore() {
    assertOnly(
        "error «solo» a graph with only '->' rules is about one thread, not 2",
        load("-> solo", OptionalInt.of(2)));
    assertOnly(
        "error «main::v» 'solo' is about one thread, but the run is for exactly 2",
        load("-> solo => first", OptionalInt.of(2)));
  }

  @Test
  void anInvariantThatDoesNotFitIsLeftOutUnlessItIsAGoal() {
    project.write("invs/1.inv", "vars: invariant [first]: x = 0 /\\ @gone(me).");
    Run run = load("=> second", OptionalInt.empty());
    assertOnly(
        "warning «gone» 'first' is not a goal, and is left out: there is no label 'gone'; did you mean 'one'?",
        run);
    assertEquals("any GOAL/any CANDIDATE/1", summary(task(run)));
    assertOnly(
        "error «gone» there is no label 'gone'; did you mean 'one'?",
        load("first => second", OptionalInt.empty()));
  }

  @Test
  void aBareLocalNeedsAGraphThatSaysOneThread() {
    String claims = Project.PROGRAM + "invariant other: p invariant n: v = 0 graph => other ";
    assertEquals("any GOAL/any GOAL/1", summary(task(project.myr(claims + "-> n"))));
    assertOnly(
        "error «v» 'v' is not declared; for the local of thread i, write 'v(i)'",
        project.myr(claims));
  }

  @Test
  void whatAMyrFileClaimsIsAlwaysAGoal() {
    Run run = project.myr("include \"main.prg\" include \"invs\" invariant own: p graph => first");
    assertEquals(List.of(), messages(run));
    assertEquals("any GOAL/any GOAL/any CANDIDATE/any CANDIDATE/1", summary(task(run)));
  }
}
