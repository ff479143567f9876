package dev.hotboard.localstack;

/**
 * A program and the conda-forge package that holds it.
 *
 * @param program the executable's name
 * @param spec the package, as conda names it
 * @param folder the folder in the cache that it is installed into
 */
public record CondaPackage(String program, String spec, String folder) {
    public static final CondaPackage MYSQL = new CondaPackage("mysqld", "mysql-server=8.4", "mysql-8.4");
    public static final CondaPackage POSTGRES = new CondaPackage("postgres", "postgresql=18", "postgresql-18");
    public static final CondaPackage REDIS = new CondaPackage("redis-server", "redis-server", "redis");
}
