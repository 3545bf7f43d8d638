# Built from the root of a clone: docker build -f docker/Dockerfile -t rulebound .
FROM python:3.11-slim-bookworm AS build
# durable-rules builds from source.
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev
COPY . /source
RUN python -m venv /opt/rulebound && /opt/rulebound/bin/pip install --no-cache-dir --constraint /source/constraints.txt '/source[dask]'
# One question fetches the embedder and the entailment model, so that the service needs no way out to the model hub.
ENV HF_HOME=/opt/models
RUN /opt/rulebound/bin/rulebound init /tmp/demo && /opt/rulebound/bin/rulebound ask "Is a fire covered?" --workspace /tmp/demo
RUN test -n "$(find /opt/models -name '*.onnx')" && test -n "$(find /opt/models -path '*deberta*' -name model.safetensors)"
RUN chmod -R a+rX /opt/models

FROM python:3.11-slim-bookworm
COPY --from=build /opt /opt
ENV PATH=/opt/rulebound/bin:$PATH HF_HOME=/opt/models RULEBOUND_WORKSPACE=/workspace
RUN useradd --uid 10001 --create-home rulebound && install --directory --owner 10001 /workspace
USER 10001
WORKDIR /workspace
VOLUME /workspace
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=8s --start-period=120s \
    CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/health', timeout=6)"]
ENTRYPOINT ["rulebound"]
CMD ["serve", "--host", "0.0.0.0"]
