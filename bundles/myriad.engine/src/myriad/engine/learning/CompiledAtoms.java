package myriad.engine.learning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.executor.Observer;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The atoms of a vocabulary, compiled for sampling. Their operands are evaluated once, into
 * registers. Most atoms then only compare two registers, which needs no call.
 */
final class CompiledAtoms {
  private enum Kind {
    OPERAND,
    EQUAL,
    LESS,
    MEMBER,
    OTHER
  }

  /**
   * A step of the evaluation.
   *
   * @param target the register of an operand, or the number of an atom
   * @param unless the register of a gap that makes the atom false
   */
  private record Instruction(
      Kind kind,
      int target,
      int left,
      int right,
      int unless,
      IntSupplier code,
      LemmaVocabulary.Item item) {}

  private final LemmaVocabulary vocabulary;
  private final Observer observer;
  private final Map<Term, Integer> operands = new HashMap<>();
  private final List<Instruction> instructions = new ArrayList<>();

  /** The observer must have a register for each role and slot. */
  CompiledAtoms(LemmaVocabulary vocabulary, Observer observer) {
    this.vocabulary = vocabulary;
    this.observer = observer;
    int never = observer.register(Variable.logical("never#", Sort.BOOL));
    for (int number = 0; number < vocabulary.atoms().size(); number++) {
      LemmaVocabulary.Item atom = vocabulary.atoms().get(number);
      List<Term> sides = atom.term().operands();
      Kind kind = kind(atom.term());
      int unless =
          sides.stream()
              .flatMap(it -> Gaps.gapAt(it).stream())
              .mapToInt(this::register)
              .findAny()
              .orElse(never);
      instructions.add(
          kind == Kind.OTHER
              ? new Instruction(
                  kind, number, register(Gaps.exact(atom.term())), 0, never, null, atom)
              : new Instruction(
                  kind,
                  number,
                  register(sides.get(0)),
                  register(sides.get(1)),
                  unless,
                  null,
                  atom));
    }
  }

  private static Kind kind(Term atom) {
    if (atom.operands().stream().anyMatch(Terms::mayBeUndefined)) {
      return Kind.OTHER;
    } else if (Terms.is(atom, Op.MEMBER) && atom.operands().get(0).sort().isReference()) {
      return Kind.MEMBER;
    }
    return Terms.is(atom, Op.EQUAL) ? Kind.EQUAL : Terms.is(atom, Op.LESS) ? Kind.LESS : Kind.OTHER;
  }

  private int register(Term term) {
    if (term instanceof Term.Named named && named.variable().kind() == Variable.Kind.LOGICAL) {
      return observer.register(named.variable());
    }
    return operands.computeIfAbsent(
        term,
        key -> {
          int register =
              observer.register(Variable.logical("operand#" + operands.size(), term.sort()));
          instructions.add(
              new Instruction(
                  Kind.OPERAND, register, 0, 0, 0, observer.compile(term), vocabulary.item(term)));
          return register;
        });
  }

  /**
   * Code that evaluates the selected operands, and then sets the bits of the selected atoms in a
   * row.
   */
  Consumer<long[]> selection(Predicate<LemmaVocabulary.Item> isWanted) {
    List<Instruction> wanted =
        instructions.stream().filter(it -> isWanted.test(it.item())).toList();
    Instruction[] loads =
        wanted.stream().filter(it -> it.kind() == Kind.OPERAND).toArray(Instruction[]::new);
    int[][] tests =
        Stream.of(Kind.EQUAL, Kind.LESS, Kind.MEMBER, Kind.OTHER)
            .map(
                kind ->
                    wanted.stream()
                        .filter(it -> it.kind() == kind)
                        .flatMapToInt(
                            it -> IntStream.of(it.target(), it.left(), it.right(), it.unless()))
                        .toArray())
            .toArray(int[][]::new);
    return row -> run(loads, tests, row);
  }

  private void run(Instruction[] loads, int[][] tests, long[] row) {
    int[] in = observer.registers();
    for (Instruction load : loads) {
      in[load.target] = load.code.getAsInt();
    }
    int[] test = tests[0];
    for (int i = 0; i < test.length; i += 4) {
      row[test[i] >> 6] |=
          (in[test[i + 1]] == in[test[i + 2]] ? 1L - in[test[i + 3]] : 0) << test[i];
    }
    test = tests[1];
    for (int i = 0; i < test.length; i += 4) {
      row[test[i] >> 6] |= (long) in[test[i + 1]] - in[test[i + 2]] >>> Long.SIZE - 1 << test[i];
    }
    test = tests[2];
    for (int i = 0; i < test.length; i += 4) {
      row[test[i] >> 6] |=
          (observer.references(in[test[i + 2]]) >>> in[test[i + 1]] & 1) << test[i];
    }
    test = tests[3];
    for (int i = 0; i < test.length; i += 4) {
      row[test[i] >> 6] |= (long) in[test[i + 1]] << test[i];
    }
  }
}
