FROM python:3.11-slim AS build
WORKDIR /source
RUN python -m venv /opt/longwood
COPY . .
RUN /opt/longwood/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
RUN useradd --uid 1000 longwood && install --directory --owner longwood --mode 700 /data
COPY --from=build /opt/longwood /opt/longwood
ENV PATH=/opt/longwood/bin:$PATH LONGWOOD_DATA_DIR=/data PYTHONUNBUFFERED=1
USER longwood
WORKDIR /data
EXPOSE 8000
ENTRYPOINT ["longwood"]
CMD ["serve", "--host", "0.0.0.0"]
