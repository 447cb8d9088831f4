import { join } from 'node:path';
import { BucketDeployment, CacheControl, type ISource, Source } from 'aws-cdk-lib/aws-s3-deployment';
import { Construct } from 'constructs';
import { ORIGIN_PLACEHOLDER } from '../../../shared/site/pages';
import type { RuntimeConfig } from '../../../shared/site/runtime-config';
import type { Logs } from '../logs';
import { CACHE_IMMUTABLE, CACHE_REVALIDATE, HASHED_PATH } from './response-headers';
import type { Site } from './site';

interface SiteContentProps {
  site: Site;
  builtSite: string;
  logs: Logs;
  config: RuntimeConfig;
}

/** Has the uploader fill in the site's address. `Source.data` for each page would start the AWS CLI once a page. */
function withOrigin(source: ISource, origin: string): ISource {
  return { bind: (...args) => ({ ...source.bind(...args), markers: { [ORIGIN_PLACEHOLDER]: origin } }) };
}

/** Uploads the built frontend. Nothing is pruned, so a tab opened before a deployment still finds its scripts. */
export class SiteContent extends Construct {
  constructor(scope: Construct, id: string, { site, builtSite, logs, config }: SiteContentProps) {
    super(scope, id);
    const hashedFolder = HASHED_PATH.slice(1, -1);
    const common = {
      destinationBucket: site.bucket,
      prune: false,
      memoryLimit: 512,
      logGroup: logs.addGroup(this, 'Logs'),
    };

    const hashed = new BucketDeployment(this, 'Hashed', {
      ...common,
      sources: [Source.asset(join(builtSite, hashedFolder))],
      destinationKeyPrefix: hashedFolder,
      cacheControl: [CacheControl.fromString(CACHE_IMMUTABLE)],
    });

    const pages = new BucketDeployment(this, 'Pages', {
      ...common,
      sources: [
        withOrigin(Source.asset(builtSite, { exclude: [hashedFolder] }), site.origin),
        Source.jsonData('config.json', config),
      ],
      outputObjectKeys: false,
      // CloudFront asks the bucket again after a second, so nothing needs invalidating.
      cacheControl: [CacheControl.fromString(CACHE_REVALIDATE)],
    });
    pages.node.addDependency(hashed);
  }
}
