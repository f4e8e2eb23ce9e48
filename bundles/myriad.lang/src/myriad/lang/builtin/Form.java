package myriad.lang.builtin;

import java.util.List;
import java.util.function.Function;
import myriad.logic.Sort;
import myriad.logic.Term;

/** One overload of an operator, or of a field, whose first operand is the record. */
public record Form(Sort result, List<Sort> operands, Function<List<Term>, Term> meaning) {}
