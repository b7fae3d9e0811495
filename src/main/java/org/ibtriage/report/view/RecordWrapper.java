package org.ibtriage.report.view;

import freemarker.core.XHTMLOutputFormat;
import freemarker.template.ObjectWrapper;
import freemarker.template.SimpleHash;
import freemarker.template.SimpleNumber;
import freemarker.template.SimpleScalar;
import freemarker.template.SimpleSequence;
import freemarker.template.TemplateBooleanModel;
import freemarker.template.TemplateHashModel;
import freemarker.template.TemplateModel;
import freemarker.template.TemplateModelException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ibtriage.report.data.Ids;
import org.ibtriage.report.picture.Shape;
import org.ibtriage.report.spelling.Printable;
import org.jspecify.annotations.Nullable;

/**
 * Shows the templates our records, with every string made printable and every constant as its id. FreeMarker's own
 * wrapper is slow to start, and would let a template call any method.
 */
final class RecordWrapper implements ObjectWrapper {
    private static final ClassValue<Map<String, Method>> ACCESSORS = new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> type) {
            Map<String, Method> accessors = new HashMap<>();
            for (RecordComponent component : type.getRecordComponents()) {
                // Spares each call a look at its caller.
                component.getAccessor().setAccessible(true);
                accessors.put(component.getName(), component.getAccessor());
            }
            return accessors;
        }
    };

    @Override
    public @Nullable TemplateModel wrap(@Nullable Object value) throws TemplateModelException {
        if (value == null || value instanceof TemplateModel) {
            return (TemplateModel) value;
        } else if (value instanceof String text) {
            return new SimpleScalar(Printable.of(text));
        } else if (value instanceof Shape.Point point) {
            return new SimpleScalar(point.toString());
        } else if (value instanceof Number number) {
            return new SimpleNumber(number);
        } else if (value instanceof Boolean truth) {
            return truth ? TemplateBooleanModel.TRUE : TemplateBooleanModel.FALSE;
        } else if (value instanceof Enum<?> constant) {
            return new SimpleScalar(Ids.of(constant));
        } else if (value instanceof List<?> list) {
            return new SimpleSequence(list, this);
        } else if (value instanceof Map<?, ?> map) {
            return new SimpleHash(map, this);
        } else if (value instanceof Templates.Verbatim own) {
            return XHTMLOutputFormat.INSTANCE.fromMarkup(own.markup());
        }
        return new Components((Record) value, this);
    }

    private record Components(Record source, RecordWrapper wrapper) implements TemplateHashModel {
        @Override
        public @Nullable TemplateModel get(String name) throws TemplateModelException {
            Method accessor = ACCESSORS.get(source.getClass()).get(name);
            try {
                return accessor == null ? null : wrapper.wrap(accessor.invoke(source));
            } catch (ReflectiveOperationException e) {
                throw new TemplateModelException(e);
            }
        }

        @Override
        public boolean isEmpty() {
            return false;
        }
    }
}
