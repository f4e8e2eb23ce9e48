package myriad.engine.analysis;

import java.math.BigInteger;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * A linear form: a sum of multiples of unknowns, and a constant. No coefficient (factor) is zero.
 *
 * @param <K> the unknowns
 */
public record Linear<K extends Comparable<K>>(
    SortedMap<K, BigInteger> factors, BigInteger constant) {
  public Linear {
    factors = new TreeMap<>(factors);
    factors.values().removeIf(factor -> factor.signum() == 0);
  }

  public static <K extends Comparable<K>> Linear<K> constant(BigInteger value) {
    return new Linear<>(new TreeMap<K, BigInteger>(), value);
  }

  public static <K extends Comparable<K>> Linear<K> constant(long value) {
    return constant(BigInteger.valueOf(value));
  }

  public static <K extends Comparable<K>> Linear<K> variable(K unknown) {
    SortedMap<K, BigInteger> once = new TreeMap<>();
    once.put(unknown, BigInteger.ONE);
    return new Linear<>(once, BigInteger.ZERO);
  }

  public boolean isConstant() {
    return factors.isEmpty();
  }

  public BigInteger factor(K unknown) {
    return factors.getOrDefault(unknown, BigInteger.ZERO);
  }

  /** Whether no factor is negative. */
  public boolean isRising() {
    return factors.values().stream().allMatch(factor -> factor.signum() > 0);
  }

  /** Whether neither a factor nor the constant is further from zero than its bound. */
  public boolean isWithin(long mostFactor, long mostConstant) {
    return isWithin(constant, mostConstant)
        && factors.values().stream().allMatch(factor -> isWithin(factor, mostFactor));
  }

  private static boolean isWithin(BigInteger number, long most) {
    return number.abs().compareTo(BigInteger.valueOf(most)) <= 0;
  }

  public Linear<K> plus(Linear<K> other) {
    SortedMap<K, BigInteger> sum = new TreeMap<>(factors);
    other.factors.forEach((unknown, factor) -> sum.merge(unknown, factor, BigInteger::add));
    return new Linear<>(sum, constant.add(other.constant));
  }

  public Linear<K> plus(BigInteger number) {
    return new Linear<>(factors, constant.add(number));
  }

  public Linear<K> plus(long number) {
    return plus(BigInteger.valueOf(number));
  }

  public Linear<K> minus(Linear<K> other) {
    return plus(other.negated());
  }

  public Linear<K> negated() {
    return map(BigInteger::negate);
  }

  public Linear<K> times(BigInteger number) {
    return map(number::multiply);
  }

  public Linear<K> times(long number) {
    return times(BigInteger.valueOf(number));
  }

  /** Changes every factor and the constant. */
  public Linear<K> map(UnaryOperator<BigInteger> change) {
    SortedMap<K, BigInteger> changed = new TreeMap<>(factors);
    changed.replaceAll((unknown, factor) -> change.apply(factor));
    return new Linear<>(changed, change.apply(constant));
  }

  /** The greatest common divisor of the factors, with the sign of the first. */
  public BigInteger content() {
    BigInteger divisor = factors.values().stream().reduce(BigInteger.ZERO, BigInteger::gcd);
    return factors.get(factors.firstKey()).signum() < 0 ? divisor.negate() : divisor;
  }
}
