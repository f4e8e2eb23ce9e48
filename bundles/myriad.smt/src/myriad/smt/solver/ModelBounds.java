package myriad.smt.solver;

/**
 * The size of a finite model.
 *
 * @param threads exactly so many, besides {@code #}
 * @param addresses exactly so many, besides null
 * @param elements exactly so many, the lowest and the highest included
 * @param integers the most integers in sets, and the highest index that differs from all higher
 */
public record ModelBounds(int threads, int addresses, int elements, int integers) {}
