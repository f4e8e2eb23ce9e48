package myriad.mutation;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static myriad.mutation.Syntax.all;
import static myriad.mutation.Syntax.feature;
import static myriad.mutation.Syntax.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import myriad.lang.model.Annotation;
import myriad.lang.model.Atomic;
import myriad.lang.model.Body;
import myriad.lang.model.Declaration;
import myriad.lang.model.Document;
import myriad.lang.model.Exchange;
import myriad.lang.model.Expression;
import myriad.lang.model.Instruction;
import myriad.lang.model.Label;
import myriad.lang.model.NetRule;
import myriad.lang.model.ProcedureDefinition;
import myriad.lang.model.Repeat;
import myriad.lang.model.Return;
import myriad.lang.model.Skip;
import myriad.lang.model.Update;
import myriad.lang.source.Spans;
import myriad.mutation.Mutation.Edit;
import myriad.mutation.Mutation.Kind;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Changes to the statements of a program or a net, and to how it starts. */
final class StatementMutations {
  private static final Pattern LOCKING = Pattern.compile("\\b(un)?lock\\b");
  private static final String SKIP = "skip;";

  private final List<Mutation> found = new ArrayList<>();

  static List<Mutation> of(Document document) {
    StatementMutations mutations = new StatementMutations();
    all(document, ProcedureDefinition.class).forEach(mutations::dropLocking);
    all(document, ProcedureDefinition.class).forEach(mutations::changeReturns);
    all(document, Instruction.class).forEach(mutations::change);
    all(document, Body.class).forEach(mutations::swap);
    all(document, Declaration.class).forEach(mutations::loosen);
    all(document, Repeat.class).forEach(mutations::repeat);
    return mutations.found;
  }

  /** A lock that goes alone makes its unlock a fault, which ends the run before any race. */
  private void dropLocking(ProcedureDefinition procedure) {
    List<Update> locking =
        all(procedure, Update.class).stream().filter(StatementMutations::isLocking).toList();
    List<List<Update>> groups = new ArrayList<>(List.of(locking));
    groups.addAll(
        locking.stream()
            .collect(groupingBy(StatementMutations::lockOf, TreeMap::new, toList()))
            .values());
    for (List<Update> group : groups) {
      List<Edit> edits = group.stream().map(each -> new Edit(Spans.of(each), SKIP)).toList();
      found.add(new Mutation(Kind.DROP_LOCK, edits));
    }
  }

  /**
   * Each result that the procedure has somewhere is tried at each return, and before each
   * statement.
   */
  private void changeReturns(ProcedureDefinition procedure) {
    List<Return> returns = all(procedure, Return.class);
    Set<String> results = new TreeSet<>();
    returns.forEach(it -> results.add(it.getValue() == null ? "" : text(it.getValue())));
    String sort = procedure.getResult() == null ? "" : text(procedure.getResult());
    results.addAll(
        Map.of(
                "",
                List.of(""),
                "bool",
                List.of("true", "false"),
                "elem",
                List.of("lowestElem"),
                "int",
                List.of("0"))
            .getOrDefault(sort, List.of()));
    for (String result : results) {
      returns.stream()
          .filter(it -> it.getValue() != null)
          .forEach(
              it -> found.add(Mutation.of(Kind.CHANGE_RESULT, Spans.of(it.getValue()), result)));
      for (Instruction next : all(procedure, Instruction.class)) {
        if (isStatement(next) && !(next instanceof Return)) {
          found.add(
              Mutation.of(
                  Kind.RETURN_EARLY,
                  Spans.of(next),
                  "choice return " + result + "; _or_ skip; endchoice " + text(next)));
        }
      }
    }
  }

  private static boolean isLocking(Instruction instruction) {
    return instruction instanceof Update && LOCKING.matcher(text(instruction)).find();
  }

  private static String lockOf(Update update) {
    return LOCKING.matcher(text(update.getTarget())).replaceAll("");
  }

  private void change(Instruction instruction) {
    if (isStatement(instruction) && !(instruction instanceof Skip)) {
      Kind kind = isLocking(instruction) ? Kind.DROP_LOCK : Kind.DROP_STATEMENT;
      String nothing = Syntax.around(instruction, NetRule.class).isPresent() ? "" : SKIP;
      found.add(Mutation.of(kind, Spans.of(instruction), nothing));
    }
    EStructuralFeature condition = instruction.eClass().getEStructuralFeature("condition");
    if (condition != null && instruction.eGet(condition) instanceof Expression test) {
      for (String other : List.of("~(" + text(test) + ")", "true")) {
        found.add(Mutation.of(Kind.FLIP_TEST, Spans.of(test), other));
      }
    }
    if (instruction instanceof Atomic block) {
      String ghost = block.getGhost() == null ? "" : " skip " + text(block.getGhost());
      found.add(Mutation.of(Kind.SPLIT_BLOCK, Spans.of(block), text(block.getBody()) + ghost));
    }
    if (instruction instanceof Exchange exchange) {
      String other = exchange.isBroadcast() ? "rendezvous" : "broadcast";
      found.add(Mutation.of(Kind.CHANGE_OPERATOR, Spans.firstToken(exchange), other));
    }
  }

  private static boolean isStatement(Instruction instruction) {
    return !(instruction instanceof Label || instruction instanceof Annotation);
  }

  /** The labels and the invariants stay where they are. */
  private void swap(Body body) {
    List<Instruction> statements =
        body.getInstructions().stream().filter(StatementMutations::isStatement).toList();
    for (int second = 1; second < statements.size(); second++) {
      Instruction one = statements.get(second - 1);
      Instruction other = statements.get(second);
      List<Edit> edits =
          List.of(new Edit(Spans.of(one), text(other)), new Edit(Spans.of(other), text(one)));
      found.add(new Mutation(Kind.SWAP_STATEMENTS, edits));
    }
  }

  private void loosen(Declaration declaration) {
    if (declaration.getInitialiser() != null || declaration.getBound() != null) {
      String bare =
          (declaration.isGhost() ? "ghost " : "")
              + text(declaration.getSort())
              + " "
              + declaration.getName();
      found.add(Mutation.of(Kind.CHANGE_START, Spans.of(declaration), bare));
    }
  }

  private void repeat(Repeat repeat) {
    for (String times : List.of("*", "+", "?")) {
      found.add(Mutation.of(Kind.CHANGE_START, feature(repeat, "times"), times));
    }
  }
}
