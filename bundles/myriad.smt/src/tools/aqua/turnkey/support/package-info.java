/** Takes the place of the library {@code turnkey-support}, which Z3's bindings call by name. */
package tools.aqua.turnkey.support;
