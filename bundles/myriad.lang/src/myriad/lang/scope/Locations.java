package myriad.lang.scope;

import static myriad.lang.source.Wording.quoted;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import myriad.engine.system.Span;
import myriad.lang.model.Annotation;
import myriad.lang.model.Body;
import myriad.lang.model.Call;
import myriad.lang.model.Choice;
import myriad.lang.model.Document;
import myriad.lang.model.For;
import myriad.lang.model.If;
import myriad.lang.model.Instruction;
import myriad.lang.model.Label;
import myriad.lang.model.ProcedureDefinition;
import myriad.lang.model.Reference;
import myriad.lang.model.Update;
import myriad.lang.model.While;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.lang.syntax.Grouping;

/** Numbers a program's statements, and resolves its labels to ranges of them. */
public final class Locations {
  /** In a translated text, the label of each step starts with this. */
  public static final String STEP = "step'";

  /**
   * There, a label that starts with this is a jump to the one that the rest names. It takes no
   * step.
   */
  public static final String JUMP = "goto'";

  /** The statements from the first to the last. */
  public record Range(int first, int last) {}

  private final Reporter reporter;
  private final boolean leap;
  private final Map<Instruction, Integer> numbers = new LinkedHashMap<>();
  private final List<Instruction> statements = new ArrayList<>();
  private final Namespace<Label> labels;
  private final Map<Label, Integer> firsts = new HashMap<>();
  private final Map<Label, Integer> lasts = new HashMap<>();

  /** The labels that no statement has followed yet. */
  private final List<Label> waiting = new ArrayList<>();

  private final List<Label> whereStopped = new ArrayList<>();
  private final Calls calls = new Calls();

  /** The most general client has one statement, after all others. */
  private int ofClient;

  Locations(Document program, Set<String> starts, boolean hasClient, Reporter reporter) {
    this.reporter = reporter;
    this.labels = new Namespace<>("label", reporter);
    this.leap = Source.isLeap(program);
    for (ProcedureDefinition procedure : program.getProcedures()) {
      int first = count() + 1;
      number(procedure.getBody());
      calls.addProcedure(procedure.getName(), new Range(first, count()));
      if (!leap) {
        endProcedure(starts.contains(procedure.getName()));
      }
    }
    ofClient = hasClient ? 1 : 0;
    for (Label label : whereStopped) {
      firsts.put(label, count() + 1);
    }
    for (Label label : labels.values()) {
      checkRange(label);
    }
  }

  /** Whether a statement is a word with operands, such as {@code free(p)}. */
  public static boolean isPrimitive(Instruction statement, String word) {
    return statement instanceof Update update
        && update.getValue() == null
        && update.getInvocation() == null
        && Grouping.bare(update.getTarget()) instanceof Reference call
        && call.isApplied()
        && call.getProcedure() == null
        && call.getName().equals(word)
        && !Source.isLeap(statement);
  }

  /** The label to which an instruction jumps, if it is such a jump. */
  public static Optional<String> targetOf(Instruction instruction) {
    return instruction instanceof Label label
            && label.getName().startsWith(JUMP)
            && Source.of(label).isTranslated()
        ? Optional.of(label.getName().substring(JUMP.length()))
        : Optional.empty();
  }

  private void number(Body body) {
    for (Instruction instruction : body.getInstructions()) {
      if (targetOf(instruction).isPresent()) {
        continue;
      } else if (instruction instanceof Label label) {
        reporter.attempt(() -> label.isCloses() ? close(label) : open(label));
      } else if (instruction instanceof Annotation) {
        numbers.put(instruction, count() + 1);
      } else {
        numberAll(instruction);
      }
    }
  }

  private void numberAll(Instruction instruction) {
    numbers.put(instruction, count() + 1);
    if (isPrimitive(instruction, "wait")) {
      // A thread that sleeps is still at the label of its wait.
      statements.add(instruction);
      waiting.stream()
          .filter(label -> !label.isOpens())
          .forEach(label -> lasts.put(label, count() + 1));
    }
    add(instruction);
    if (instruction instanceof If test) {
      number(test.getThen());
      if (test.getOtherwise() != null) {
        warnOfLabelsLeft();
        number(test.getOtherwise());
      }
    } else if (instruction instanceof While loop) {
      number(loop.getBody());
    } else if (instruction instanceof For loop) {
      number(loop.getBody());
      add(loop);
    } else if (instruction instanceof Choice choice) {
      for (Body alternative : choice.getAlternatives()) {
        warnOfLabelsLeft();
        number(alternative);
      }
    } else if (instruction instanceof Call call) {
      calls.addCall(count(), call.getInvocation().getName());
    } else if (instruction instanceof Update update && update.getInvocation() != null) {
      calls.addCall(count(), update.getInvocation().getName());
    }
  }

  /** To be called before a branch. */
  private void warnOfLabelsLeft() {
    waiting.stream()
        .filter(it -> !leap && !it.isOpens())
        .forEach(
            it ->
                reporter.warning(
                    Spans.of(it),
                    "this label ends its branch, so it names the first statement of the next one"));
  }

  private void add(Instruction statement) {
    statements.add(statement);
    waiting.clear();
  }

  private Label open(Label label) {
    labels.define(label.getName(), Spans.name(label), label);
    firsts.put(label, count() + 1);
    waiting.add(label);
    return label;
  }

  private Label close(Label end) {
    Label label = labels.resolve(end.getName(), () -> Spans.name(end));
    lasts.put(label, count());
    return label;
  }

  /**
   * Reports a label at the end of a procedure. In LEAP it would name a statement of the next one,
   * which nobody means.
   */
  private void endProcedure(boolean stopsThread) {
    for (Label label : waiting) {
      if (label.isOpens()) {
        continue;
      }
      if (stopsThread) {
        whereStopped.add(label);
      } else {
        reporter.error(Spans.of(label), "no statement of this procedure follows the label");
      }
    }
    waiting.clear();
  }

  private void checkRange(Label label) {
    String name = quoted(label.getName());
    if (label.isOpens() && !lasts.containsKey(label)) {
      String message = "the range " + name + " is never closed";
      if (leap) {
        reporter.warning(Spans.of(label), message + ", so it names only its first statement");
      } else {
        reporter.error(Spans.of(label), message + "; end it with ':" + label.getName() + "]'");
      }
    } else if (range(label).last() < range(label).first()) {
      reporter.warning(Spans.of(label), "the range " + name + " holds no statement");
    }
  }

  private Range range(Label label) {
    int first = firsts.get(label);
    return new Range(first, lasts.getOrDefault(label, first));
  }

  /** The statements that a label names. */
  public Range resolve(String label, Supplier<Span> use) {
    return range(labels.resolve(label, use));
  }

  /** The range of each label, in the order of the text. */
  public Map<String, Range> labels() {
    Map<String, Range> ranges = new LinkedHashMap<>();
    for (Label label : labels.values()) {
      if (!label.getName().startsWith(STEP) || !Source.of(label).isTranslated()) {
        ranges.put(label.getName(), range(label));
      }
    }
    return ranges;
  }

  public Calls calls() {
    return calls;
  }

  /**
   * The statement of each number. A {@code wait} has two in a row, and a {@code for} one at each
   * end.
   */
  public List<Instruction> statements() {
    return List.copyOf(statements);
  }

  /** The first number of a statement. That of an invariant is the number of the next statement. */
  public int number(Instruction statement) {
    return numbers.get(statement);
  }

  /** The number of a loop's {@code endfor}. */
  public int end(For loop) {
    return statements.lastIndexOf(loop) + 1;
  }

  /** The number of statements. A thread that has stopped is at the next number. */
  public int count() {
    return statements.size() + ofClient;
  }

  /** The value of a statement's number. One too large for an int is too large for any program. */
  public static int value(String digits) {
    return new BigInteger(digits).min(BigInteger.valueOf(Integer.MAX_VALUE)).intValue();
  }
}
