package myriad.smt.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.logic.RecordType;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Symbol;
import myriad.smt.formula.Type;

/**
 * Chooses the E-matching triggers of quantifiers. Z3's own choice loses proofs about skiplists.
 * Triggers affect only completeness, never soundness.
 */
final class Triggers {
  private final Exprs exprs;
  private final Map<Expr, List<List<Expr>>> chosen = new HashMap<>();
  private final Map<Expr, Expr> names = new HashMap<>();

  Triggers(Exprs exprs) {
    this.exprs = exprs;
  }

  /** The body of a quantifier. A witness that is an index is marked as one. */
  Expr body(Expr quantifier) {
    List<Expr> parts = new ArrayList<>(List.of(quantifier.argument(0)));
    for (Expr variable : quantifier.variables()) {
      if (quantifier.kind() == Expr.Kind.EXISTS && variable.domain() == Domain.INDEX) {
        parts.add(exprs.isIndex(variable));
      }
    }
    return exprs.and(parts);
  }

  /** The alternative triggers of a quantifier. With none, Z3 chooses. */
  List<List<Expr>> of(Expr quantifier) {
    if (quantifier.kind() != Expr.Kind.FOR_ALL) {
      return List.of();
    }
    List<List<Expr>> triggers = chosen.get(quantifier);
    if (triggers == null) {
      triggers = new ArrayList<>();
      for (List<Expr> terms :
          quantifier.triggers().isEmpty() ? infer(quantifier) : quantifier.triggers()) {
        List<Expr> trigger = new ArrayList<>(terms);
        trigger.replaceAll(this::withNames);
        if (trigger.stream().allMatch(Triggers::isPattern)) {
          triggers.add(trigger);
        }
      }
      chosen.put(quantifier, triggers);
    }
    return triggers;
  }

  private List<List<Expr>> infer(Expr quantifier) {
    long own = 0;
    long needed = 0;
    long addresses = 0;
    for (Expr variable : quantifier.variables()) {
      own |= variable.freeVariables();
      addresses |= variable.domain() == Domain.ADDR ? variable.freeVariables() : 0;
      needed |= variable.domain() == Domain.INDEX ? 0 : variable.freeVariables();
    }
    List<Expr> candidates = new ArrayList<>();
    collect(quantifier.argument(0), own, 0, candidates, new HashSet<>());
    List<Expr> ranges = candidates.stream().filter(Triggers::isRange).toList();
    dropRanges(candidates);
    List<Expr> steps = new ArrayList<>();
    collectSteps(
        quantifier.argument(0),
        addresses,
        own | quantifier.freeVariables(),
        steps,
        new HashSet<>());
    List<List<Expr>> triggers = new ArrayList<>();
    if (!steps.isEmpty()) {
      steps.sort(Comparator.comparingInt(Triggers::depthOf).reversed());
      steps.addAll(candidates);
      cover(needed, steps, triggers);
    } else if (needed == 0) {
      triggers.add(new ArrayList<>());
    } else {
      for (Expr candidate : candidates) {
        if ((needed & ~candidate.freeVariables()) == 0) {
          triggers.add(new ArrayList<>(List.of(candidate)));
        }
      }
      if (triggers.isEmpty()) {
        cover(needed, candidates, triggers);
      }
      // A fact about all records may be needed at one that no other term of it names yet.
      if (!candidates.containsAll(ranges)) {
        cover(needed, ranges, triggers);
      }
    }
    for (List<Expr> trigger : triggers) {
      markMissingIndices(quantifier, trigger);
    }
    return triggers;
  }

  /** Nearly every reference is among the records made, so that is a trigger of last resort. */
  private static void dropRanges(List<Expr> candidates) {
    long covered = 0;
    for (Expr candidate : candidates) {
      covered |= isRange(candidate) ? 0 : candidate.freeVariables();
    }
    long others = covered;
    candidates.removeIf(it -> isRange(it) && (it.freeVariables() & ~others) == 0);
  }

  private static boolean isRange(Expr application) {
    return RecordType.namesAll(application.symbol().name());
  }

  /** Adds a multi-pattern, if the candidates together cover all the variables. */
  private static void cover(long needed, List<Expr> candidates, List<List<Expr>> triggers) {
    List<Expr> terms = new ArrayList<>();
    long missing = needed;
    for (Expr candidate : candidates) {
      if ((missing & candidate.freeVariables()) != 0) {
        terms.add(candidate);
        missing &= ~candidate.freeVariables();
      }
    }
    if (missing == 0) {
      triggers.add(terms);
    }
  }

  private void markMissingIndices(Expr quantifier, List<Expr> trigger) {
    long covered = 0;
    for (Expr term : trigger) {
      covered |= term.freeVariables();
    }
    for (Expr variable : quantifier.variables()) {
      if ((covered & variable.freeVariables()) == 0) {
        trigger.add(exprs.isIndex(variable));
      }
    }
  }

  /** Finds the applications that have the quantifier's variables only as whole arguments. */
  private void collect(Expr expr, long own, long inner, List<Expr> found, Set<Expr> seen) {
    if ((expr.freeVariables() & own) == 0 || !seen.add(expr)) {
      return;
    }
    if (expr.kind() == Expr.Kind.APPLY
        && expr.symbol().role() != Symbol.Role.SILENT
        && (expr.freeVariables() & inner) == 0
        && hasBareVariables(expr, own)
        && isPattern(withNames(expr))) {
      found.add(expr);
    }
    long hidden = inner;
    if (expr.isQuantifier()) {
      for (Expr variable : expr.variables()) {
        hidden |= variable.freeVariables();
      }
    }
    for (Expr argument : expr.assumedArguments()) {
      collect(argument, own, hidden, found, seen);
    }
  }

  /**
   * Finds the maximal address-valued terms over bound addresses. An instance that created one would
   * cause a matching loop, so the term itself is the trigger.
   */
  private static void collectSteps(
      Expr expr, long addresses, long outer, List<Expr> found, Set<Expr> seen) {
    if ((expr.freeVariables() & addresses) == 0 || !seen.add(expr)) {
      return;
    }
    if (expr.kind() == Expr.Kind.APPLY && expr.type() == Type.ADDR && isPattern(expr)) {
      if ((expr.freeVariables() & ~outer) == 0) {
        found.add(expr);
      }
      return;
    }
    for (Expr argument : expr.assumedArguments()) {
      collectSteps(argument, addresses, outer, found, seen);
    }
  }

  private static int depthOf(Expr term) {
    int deepest = -1;
    for (Expr argument : term.arguments()) {
      deepest = Math.max(deepest, depthOf(argument));
    }
    return deepest + 1;
  }

  private static boolean hasBareVariables(Expr application, long own) {
    for (Expr argument : application.arguments()) {
      if ((argument.freeVariables() & own) != 0 && argument.kind() != Expr.Kind.BOUND) {
        return false;
      }
    }
    return true;
  }

  /**
   * Z3 rejects a trigger that has an if-then-else or arithmetic in it, so such terms get a name.
   */
  private Expr withNames(Expr term) {
    if (isPattern(term) || term.kind() != Expr.Kind.APPLY && !term.isClosed()) {
      return term;
    }
    if (term.isClosed()) {
      return names.computeIfAbsent(term, this::name);
    }
    List<Expr> arguments = new ArrayList<>(term.arguments());
    arguments.replaceAll(this::withNames);
    return exprs.rebuild(term, arguments);
  }

  private Expr name(Expr term) {
    Symbol symbol = new Symbol("name", List.of(), term.type(), Symbol.Role.PLAIN);
    Expr name = exprs.apply(symbol);
    symbol.axiomatise(() -> List.of(exprs.equal(name, term)));
    return name;
  }

  private static boolean isPattern(Expr term) {
    if (term.kind() != Expr.Kind.APPLY) {
      return term.kind() == Expr.Kind.BOUND || term.kind() == Expr.Kind.NUMBER;
    }
    for (Expr argument : term.arguments()) {
      if (!isPattern(argument)) {
        return false;
      }
    }
    return true;
  }
}
