package myriad.smt.solver;

import com.microsoft.z3.Native;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Symbol;
import myriad.smt.formula.Type;

/**
 * A file of standard SMT-LIB whose queries should all be unsatisfiable. Each formula is defined
 * once, under a name that says what it is, and a query asserts such names.
 */
public final class Script {
  /** A formula, and what it is. */
  public record Named(String name, Expr formula) {}

  /**
   * That a formula follows from a premise by its form.
   *
   * @param subject what it is about, in words
   */
  public record Implication(String subject, Named premise, Named conclusion) {}

  private final Z3 z3;
  private final Set<Type> sorts = new HashSet<>(Set.of(Type.BOOL, Type.INT, Type.ELEM));
  private final Set<Symbol> declared = new HashSet<>();
  private final BitSet visited = new BitSet();
  private final Map<Named, String> names = new HashMap<>();
  private final StringBuilder declarations = new StringBuilder();
  private final StringBuilder definitions = new StringBuilder();
  private final StringBuilder queries = new StringBuilder();
  private int count;

  public Script(Z3 z3) {
    this.z3 = z3;
  }

  /** Adds the query whether some formulas hold together with the axioms of their symbols. */
  public void refute(String subject, List<Named> formulas) {
    List<String> assertions = new ArrayList<>();
    BackgroundAxioms background =
        new BackgroundAxioms(
            z3,
            new BackgroundAxioms.Assertions() {
              @Override
              public void add(Expr axiom) {
                assertions.add(define(new Named("axiom", axiom)));
              }

              @Override
              public void addDistinct(List<Expr> values) {
                values.forEach(Script.this::declare);
                assertions.add(print(z3.translator().distinct(values)));
              }
            });
    formulas.forEach(it -> background.cover(it.formula()));
    background.relateSizes();
    formulas.stream()
        .filter(it -> !it.formula().isTrue())
        .forEach(it -> assertions.add(define(it)));
    query(subject, assertions);
  }

  /** Adds the one query whether any of some implications fails. */
  public void refuteAny(String subject, List<Implication> implications) {
    StringBuilder any = new StringBuilder("(or false false");
    for (Implication it : implications) {
      // One name for one formula spares the solver the comparison of two quantified ones.
      String premise = define(it.premise());
      String conclusion =
          it.premise().formula() == it.conclusion().formula() ? premise : define(it.conclusion());
      any.append("\n  (and %s (not %s)) ; %s".formatted(premise, conclusion, plain(it.subject())));
    }
    query(subject, List.of(any + "\n)"));
  }

  public int queries() {
    return count;
  }

  /** The whole file, after a comment. */
  public String text(String heading) {
    return "; %s\n(set-info :smt-lib-version 2.6)\n(set-logic ALL)\n\n%s\n%s%s"
        .formatted(plain(heading), declarations, definitions, queries);
  }

  /** A user's text, with nothing in it that could end a comment or a quoted name. */
  static String plain(String text) {
    return text.replaceAll("\\s+", " ").replaceAll("[^\\x20-\\x7e]", "?");
  }

  private void query(String subject, List<String> assertions) {
    count++;
    queries.append("\n; ").append(plain(subject)).append("\n(push 1)\n");
    assertions.forEach(it -> queries.append("(assert ").append(it).append(")\n"));
    queries.append("(check-sat)\n(pop 1)\n");
  }

  private String define(Named named) {
    return names.computeIfAbsent(
        named,
        it -> {
          String name =
              "|%s #%d|".formatted(plain(it.name()).replaceAll("[|\\\\]", "?"), names.size() + 1);
          declare(it.formula());
          definitions.append(
              "(define-fun %s () Bool %s)\n"
                  .formatted(name, print(z3.translator().translate(it.formula()))));
          return name;
        });
  }

  private void declare(Expr expr) {
    if (visited.get(expr.id())) {
      return;
    }
    visited.set(expr.id());
    expr.assumedArguments().forEach(this::declare);
    if (expr.isQuantifier()) {
      Triggers triggers = z3.translator().triggers();
      declare(triggers.body(expr));
      triggers.of(expr).forEach(trigger -> trigger.forEach(this::declare));
    }
    if (sorts.add(expr.type())) {
      declarations.append(
          "(declare-sort %s 0)\n"
              .formatted(Native.sortToString(z3.context(), z3.translator().sort(expr.type()))));
    }
    if (expr.kind() == Expr.Kind.APPLY && declared.add(expr.symbol())) {
      declarations
          .append(
              oneLine(
                  Native.funcDeclToString(
                      z3.context(), z3.translator().declaration(expr.symbol()))))
          .append('\n');
    }
  }

  private String print(long term) {
    z3.checkInterrupt();
    return oneLine(Native.astToString(z3.context(), term));
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\n *", " ");
  }
}
