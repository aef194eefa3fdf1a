package dev.varve.jinja.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells which expressions depend on no name, since Jinja turns those into text even in a native render. */
public final class Constants {
    private Constants() {}

    public static boolean isConstant(@Nullable Expression expression) {
        if (expression instanceof Expression.Name || expression instanceof Expression.Call) {
            return false;
        }
        if (expression instanceof Expression.Filter filter
                && readsContext(filter.filter().name())) {
            return false;
        }
        for (Expression operand : operands(expression)) {
            if (!isConstant(operand)) {
                return false;
            }
        }
        return true;
    }

    private static boolean readsContext(String filter) {
        return filter.equals("map")
                || filter.equals("random")
                || filter.startsWith("select")
                || filter.startsWith("reject");
    }

    private static List<? extends @Nullable Expression> operands(@Nullable Expression expression) {
        if (expression instanceof Expression.ListLiteral list) {
            return list.elements();
        } else if (expression instanceof Expression.TupleLiteral tuple) {
            return tuple.elements();
        } else if (expression instanceof Expression.DictLiteral dict) {
            return joined(dict.keys(), dict.values());
        } else if (expression instanceof Expression.Attribute attribute) {
            return List.of(attribute.target());
        } else if (expression instanceof Expression.Item item) {
            return List.of(item.target(), item.key());
        } else if (expression instanceof Expression.Slice slice) {
            return Arrays.asList(slice.target(), slice.start(), slice.stop(), slice.step());
        } else if (expression instanceof Expression.Filter filter) {
            return operands(filter.operand(), filter.filter().arguments());
        } else if (expression instanceof Expression.Check check) {
            return operands(check.operand(), check.test().arguments());
        }
        return operatorOperands(expression);
    }

    private static List<? extends @Nullable Expression> operatorOperands(@Nullable Expression expression) {
        if (expression instanceof Expression.Sign sign) {
            return List.of(sign.operand());
        } else if (expression instanceof Expression.Not not) {
            return List.of(not.operand());
        } else if (expression instanceof Expression.Arithmetic arithmetic) {
            return List.of(arithmetic.left(), arithmetic.right());
        } else if (expression instanceof Expression.Concatenation concatenation) {
            return List.of(concatenation.left(), concatenation.right());
        } else if (expression instanceof Expression.And and) {
            return List.of(and.left(), and.right());
        } else if (expression instanceof Expression.Or or) {
            return List.of(or.left(), or.right());
        } else if (expression instanceof Expression.Compare compare) {
            return compare.operands();
        } else if (expression instanceof Expression.Conditional conditional) {
            return Arrays.asList(conditional.condition(), conditional.then(), conditional.otherwise());
        }
        return List.of();
    }

    private static List<@Nullable Expression> operands(Expression operand, Expression.ArgumentList arguments) {
        List<@Nullable Expression> operands =
                joined(arguments.positional(), arguments.keywords().values());
        Collections.addAll(operands, operand, arguments.spread(), arguments.keywordSpread());
        return operands;
    }

    private static List<@Nullable Expression> joined(Collection<Expression> first, Collection<Expression> second) {
        List<@Nullable Expression> all = new ArrayList<>(first);
        all.addAll(second);
        return all;
    }
}
