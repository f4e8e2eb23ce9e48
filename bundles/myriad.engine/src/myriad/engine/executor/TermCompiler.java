package myriad.engine.executor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.logic.Evaluator;
import myriad.logic.Interrupts;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Compiles terms. Variables, connectives, quantifiers and small integers have code of their own.
 * Every other operator asks the evaluator once for each combination of operands.
 *
 * @param scope the place of each logical variable among the bindings. Without one, {@link
 *     Variable#ME} is the thread that moves.
 */
record TermCompiler(Slots slots, Codes codes, Registers registers, Map<Variable, Integer> scope) {
  /** So many operands fit a {@link Memo}, beside the universe. */
  private static final int MOST_OPERANDS = 3;

  /** A compiled term. It gives the code of its value, which for a formula is never undefined. */
  @FunctionalInterface
  interface Code {
    int value();
  }

  /** The compiler for the scope of one more variable. */
  TermCompiler binding(Variable variable) {
    Map<Variable, Integer> inner = new HashMap<>(scope);
    inner.put(variable, registers.newBinding());
    return new TermCompiler(slots, codes, registers, inner);
  }

  Code compile(Term term) {
    Interrupts.check();
    if (term instanceof Term.Named named) {
      return named(named.variable());
    } else if (term instanceof Term.Local local) {
      return local(local.variable(), local.thread(), undefined(term));
    } else if (term instanceof Term.At at) {
      Code location = local(Variable.LOCATION, at.thread(), Codes.UNDEFINED);
      return () -> at.covers(location.value()) ? 1 : 0;
    } else if (term instanceof Term.Numeral numeral && numeral.value().bitLength() < Integer.SIZE) {
      int code = codes.of(new Value.Int(numeral.value()));
      return () -> code;
    } else if (term instanceof Term.Binder binder) {
      return new Quantifiers(this).compile(binder);
    }
    Code[] operands = term.operands().stream().map(this::compile).toArray(Code[]::new);
    return term instanceof Term.Apply apply ? applied(apply, operands) : remembered(term, operands);
  }

  private static int undefined(Term term) {
    return term.sort() == Sort.BOOL ? 0 : Codes.UNDEFINED;
  }

  private Code named(Variable variable) {
    Registers in = registers;
    if (variable.kind() == Variable.Kind.GLOBAL) {
      int slot = slots.offset(variable);
      return () -> in.state[slot];
    } else if (isMover(variable)) {
      return () -> in.thread;
    }
    int place = scope.get(variable);
    return () -> in.bindings[place];
  }

  private boolean isMover(Variable variable) {
    return variable.equals(Variable.ME) && !scope.containsKey(variable);
  }

  private Code local(Variable variable, Term thread, int undefined) {
    Registers in = registers;
    int offset = slots.offset(variable);
    if (thread instanceof Term.Named named && isMover(named.variable())) {
      return () -> in.state[in.start + offset];
    }
    Code owner = compile(thread);
    int first = slots.start(0) + offset;
    int stride = slots.locals().size();
    return () -> {
      int index = owner.value();
      return index <= 0 ? undefined : in.state[first + index * stride];
    };
  }

  private Code applied(Term.Apply term, Code[] operands) {
    Code first = operands.length > 0 ? operands[0] : null;
    Code second = operands.length > 1 ? operands[1] : null;
    return switch (term.op()) {
      case TRUE, MARKED -> () -> 1;
      case FALSE, UNMARKED, NULL, NO_THREAD, LOWEST -> () -> 0;
      case NOT -> () -> 1 - first.value();
      case AND -> junction(operands, 0);
      case OR -> junction(operands, 1);
      case IMPLIES -> () -> first.value() == 0 ? 1 : second.value();
      case DEFINED -> () -> first.value() == Codes.UNDEFINED ? 0 : 1;
      case EQUAL ->
          () -> {
            int left = first.value();
            return left == second.value() && left != Codes.UNDEFINED ? 1 : 0;
          };
      case NOT_EQUAL ->
          () -> {
            int left = first.value();
            int right = second.value();
            return left != right && left != Codes.UNDEFINED && right != Codes.UNDEFINED ? 1 : 0;
          };
      case LESS, LESS_EQUAL, ADD, SUBTRACT, MULTIPLY, DIVIDE, MODULO ->
          arithmetic(term, first, second);
      default -> remembered(term, operands);
    };
  }

  private static Code junction(Code[] operands, int decisive) {
    return () -> {
      for (Code operand : operands) {
        if (operand.value() == decisive) {
          return decisive;
        }
      }
      return 1 - decisive;
    };
  }

  /** The codes of threads and of elements are in their order too. */
  private Code arithmetic(Term.Apply term, Code first, Code second) {
    Memo large = memo(term);
    Op op = term.op();
    int undefined = undefined(term);
    return () -> {
      int left = first.value();
      int right = second.value();
      long result =
          Codes.isSmall(left) && Codes.isSmall(right) ? small(op, left, right) : Long.MAX_VALUE;
      if (Codes.isSmall(result)) {
        return (int) result;
      } else if (left == Codes.UNDEFINED || right == Codes.UNDEFINED) {
        return undefined;
      }
      return large.of(left, right, 0, 0);
    };
  }

  /** A result that is not small leaves the case to the evaluator. */
  private static long small(Op op, long left, long right) {
    return switch (op) {
      case LESS -> left < right ? 1 : 0;
      case LESS_EQUAL -> left <= right ? 1 : 0;
      case ADD -> left + right;
      case SUBTRACT -> left - right;
      case MULTIPLY -> left * right;
      case DIVIDE -> right > 0 ? Math.floorDiv(left, right) : Long.MAX_VALUE;
      default -> right > 0 ? Math.floorMod(left, right) : Long.MAX_VALUE;
    };
  }

  private Code remembered(Term term, Code[] operands) {
    if (operands.length > MOST_OPERANDS) {
      return rememberedAsRow(term, operands);
    }
    Registers in = registers;
    Memo memo = memo(term);
    int undefined = undefined(term);
    Code[] all = Arrays.copyOf(operands, MOST_OPERANDS);
    Code first = all[0];
    Code second = all[1];
    Code third = all[2];
    return () -> {
      int one = first == null ? 0 : first.value();
      int two = second == null ? 0 : second.value();
      int three = third == null ? 0 : third.value();
      return one == Codes.UNDEFINED || two == Codes.UNDEFINED || three == Codes.UNDEFINED
          ? undefined
          : memo.of(one, two, three, in.state[Slots.UNIVERSE]);
    };
  }

  private Code rememberedAsRow(Term term, Code[] operands) {
    Registers in = registers;
    RowSet rows = new RowSet(operands.length);
    int[] row = new int[operands.length];
    Term general = general(term);
    Memo memo = new Memo(codes, (number, two, three, universe) -> result(general, row, universe));
    int undefined = undefined(term);
    return () -> {
      for (int i = 0; i < operands.length; i++) {
        row[i] = operands[i].value();
        if (row[i] == Codes.UNDEFINED) {
          return undefined;
        }
      }
      return memo.of(rows.add(row, 0), 0, 0, in.state[Slots.UNIVERSE]);
    };
  }

  /** Its arguments are the codes of the operands, and then the number of the universe. */
  private Memo memo(Term term) {
    return registers.memos.computeIfAbsent(
        general(term),
        general ->
            new Memo(
                codes,
                (one, two, three, universe) ->
                    result(general, new int[] {one, two, three}, universe)));
  }

  private static Term general(Term term) {
    List<Term> operands = new ArrayList<>();
    for (Term operand : term.operands()) {
      operands.add(Terms.own(Variable.logical("operand." + operands.size(), operand.sort())));
    }
    return Terms.withOperands(term, operands);
  }

  private int result(Term general, int[] operands, int universe) {
    Map<Variable, Value> bindings = new HashMap<>();
    for (Term operand : general.operands()) {
      bindings.put(
          ((Term.Named) operand).variable(),
          codes.value(operands[bindings.size()], operand.sort()));
    }
    State empty = new State(slots.universe(universe), Map.of(), List.of());
    return code(new Evaluator(empty, bindings).value(general));
  }

  private int code(Optional<Value> value) {
    return value.isPresent() ? codes.of(value.get()) : Codes.UNDEFINED;
  }

  /** Code that hands the whole term to the evaluator, in the whole state. */
  Code evaluated(Term term) {
    Map<Variable, Code> parameters = new HashMap<>();
    Terms.parameters(term).forEach(variable -> parameters.put(variable, named(variable)));
    return () -> {
      Map<Variable, Value> bindings = new HashMap<>();
      parameters.forEach(
          (variable, its) -> bindings.put(variable, codes.value(its.value(), variable.sort())));
      return code(new Evaluator(slots.decode(registers.state), bindings).value(term));
    };
  }
}
